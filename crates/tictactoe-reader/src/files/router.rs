//! Sends each line to the reader for its file's layout, once the top of the file has shown it.

use std::collections::VecDeque;
use std::iter::Fuse;
use std::mem;

use super::lines::{Line, Record};
use super::loose::Loose;
use super::opening::Opening;
use super::table::{self, Layout};
use super::{FileError, Found, Judge, Outbox};
use crate::text::{Draft, Notation};

pub(super) struct Router<'a, I> {
    records: Fuse<I>,
    /// Records that were held, and are to be read before any more.
    backlog: VecDeque<Record>,
    notation: &'a Notation,
    judge: &'a dyn Judge,
    opening: Opening,
    layout: Option<Layout>,
    loose: Loose<'a>,
    outbox: Outbox,
}

impl<'a, I: Iterator<Item = Record>> Router<'a, I> {
    pub(super) fn new(records: I, notation: &'a Notation, judge: &'a dyn Judge) -> Self {
        Self {
            records: records.fuse(),
            backlog: VecDeque::new(),
            notation,
            judge,
            opening: Opening::default(),
            layout: None,
            loose: Loose::new(notation, judge),
            outbox: Outbox::default(),
        }
    }

    fn feed(&mut self, line: Line) {
        let outbox = &mut self.outbox;
        match &mut self.layout {
            Some(Layout::Table(_) | Layout::Refused(_)) if !table::is_row(&line.text) => {}
            Some(Layout::Table(table)) => table.feed(&line, self.notation, outbox),
            Some(Layout::Refused(fault)) => outbox.push(line.number, Err(fault.clone())),
            Some(Layout::Loose) => self.loose.feed(line, outbox),
            None => self.open(line),
        }
    }

    /// Takes a line of a file whose layout is not known yet.
    fn open(&mut self, line: Line) {
        if !self.opening.sample.is_empty() {
            self.opening.push_row(line);
        } else if self.opening.take_decoration(&line) {
            return;
        } else if let Some(line) = self.loose.offer(line, &mut self.outbox) {
            self.opening.push(line, self.notation);
        }
        if self.loose.has_begun() {
            self.layout = Some(Layout::Loose);
        } else if self.opening.is_worth_a_look() {
            self.settle(self.opening.is_full());
        }
    }

    /// Chooses the layout if it is plain already or `must` be chosen, and goes back over the rows.
    fn settle(&mut self, must: bool) {
        if let Some((layout, rows)) = table::survey(&self.opening, must, self.notation, self.judge)
        {
            let held = rows.into_iter().chain(mem::take(&mut self.opening).sample);
            self.backlog = held.map(Ok).chain(mem::take(&mut self.backlog)).collect();
            self.layout = Some(layout);
        }
    }
}

impl<I: Iterator<Item = Record>> Iterator for Router<'_, I> {
    type Item = Result<Found<Draft>, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.outbox.0.is_empty() {
            if self.loose.resume(&mut self.outbox) {
                continue;
            }
            match self.backlog.pop_front().or_else(|| self.records.next()) {
                Some(Ok(line)) => self.feed(line),
                // At the end, or a line that cannot be had, all that is held comes first.
                gap if !self.opening.sample.is_empty() => {
                    self.backlog.extend(gap);
                    self.settle(true);
                }
                gap => {
                    self.loose.finish(&mut self.outbox);
                    self.outbox.0.extend(gap.and_then(Result::err).map(Err));
                    break;
                }
            }
        }
        self.outbox.0.pop_front()
    }
}
