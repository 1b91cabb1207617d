//! Sends each line to the reader for its file's layout, once the top of the file has shown it.

use std::collections::VecDeque;
use std::iter::Fuse;
use std::mem;

use super::error::FileError;
use super::freeform::Freeform;
use super::lines::{Line, LineResult};
use super::preamble::Preamble;
use super::queue::{Found, Judge, Queue};
use super::table::{self, Layout};
use crate::text::{Draft, Notation};

pub(super) struct Dispatcher<'a, I> {
    lines: Fuse<I>,
    /// Lines that were held, and are to be read before any more.
    backlog: VecDeque<LineResult>,
    notation: &'a Notation,
    judge: &'a dyn Judge,
    preamble: Preamble,
    layout: Option<Layout>,
    freeform: Freeform<'a>,
    queue: Queue,
}

impl<'a, I: Iterator<Item = LineResult>> Dispatcher<'a, I> {
    pub(super) fn new(lines: I, notation: &'a Notation, judge: &'a dyn Judge) -> Self {
        Self {
            lines: lines.fuse(),
            backlog: VecDeque::new(),
            notation,
            judge,
            preamble: Preamble::default(),
            layout: None,
            freeform: Freeform::new(notation, judge),
            queue: Queue::default(),
        }
    }

    fn feed(&mut self, line: Line) {
        let queue = &mut self.queue;
        match &mut self.layout {
            Some(Layout::Table(_) | Layout::Refused(_)) if !table::is_row(&line.text) => {}
            Some(Layout::Table(table)) => table.feed(&line, self.notation, queue),
            Some(Layout::Refused(fault)) => queue.push(line.number, Err(fault.clone())),
            Some(Layout::Freeform) => self.freeform.feed(line, queue),
            None => self.open(line),
        }
    }

    /// Takes a line of a file whose layout is not known yet.
    fn open(&mut self, line: Line) {
        if !self.preamble.sample.is_empty() {
            self.preamble.push_row(line);
        } else if self.preamble.take_decoration(&line) {
            return;
        } else if let Some(line) = self.freeform.offer(line, &mut self.queue) {
            self.preamble.push(line, self.notation);
        }
        if self.freeform.is_past_titles() {
            self.layout = Some(Layout::Freeform);
        } else if self.preamble.should_sniff() {
            self.settle(self.preamble.is_full());
        }
    }

    /// Chooses the layout if it is plain already or `must` be chosen, and goes back over the rows.
    fn settle(&mut self, must: bool) {
        if let Some((layout, rows)) = table::sniff(&self.preamble, must, self.notation, self.judge)
        {
            let held = rows.into_iter().chain(mem::take(&mut self.preamble).sample);
            self.backlog = held.map(Ok).chain(mem::take(&mut self.backlog)).collect();
            self.layout = Some(layout);
        }
    }
}

impl<I: Iterator<Item = LineResult>> Iterator for Dispatcher<'_, I> {
    type Item = Result<Found<Draft>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.queue.0.is_empty() {
            if self.freeform.resume(&mut self.queue) {
                continue;
            }
            match self.backlog.pop_front().or_else(|| self.lines.next()) {
                Some(Ok(line)) => self.feed(line),
                // At the end, or a line that cannot be had, all that is held comes first.
                gap if !self.preamble.sample.is_empty() => {
                    self.backlog.extend(gap);
                    self.settle(true);
                }
                gap => {
                    self.freeform.finish(&mut self.queue);
                    self.queue.0.extend(gap.and_then(Result::err).map(Err));
                    break;
                }
            }
        }
        self.queue.0.pop_front()
    }
}
