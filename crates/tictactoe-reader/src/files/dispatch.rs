//! Sends each line to the reader for its file's layout, once the top of the file has shown it.

use std::collections::VecDeque;
use std::iter::Fuse;
use std::mem;

use super::arff::Arff;
use super::classify::note_on_skipped;
use super::error::FileError;
use super::freeform::Freeform;
use super::lines::{Line, LineResult};
use super::preamble::Preamble;
use super::queue::{Entry, Queue};
use super::table::{self, Layout};
use crate::Reader;
use crate::text::Notation;

pub(super) struct Dispatcher<'a, I> {
    lines: Fuse<I>,
    /// Lines that were held, and are to be read before any more.
    backlog: VecDeque<LineResult>,
    notation: &'a Notation,
    reader: &'a Reader,
    arff: Arff,
    preamble: Preamble,
    layout: Option<Layout>,
    freeform: Freeform<'a>,
    queue: Queue,
}

impl<'a, I: Iterator<Item = LineResult>> Dispatcher<'a, I> {
    pub(super) fn new(lines: I, reader: &'a Reader) -> Self {
        let notation = &reader.notation;
        Self {
            lines: lines.fuse(),
            backlog: VecDeque::new(),
            notation,
            reader,
            arff: Arff::default(),
            preamble: Preamble::default(),
            layout: None,
            freeform: Freeform::new(reader),
            queue: Queue::default(),
        }
    }

    fn next_line(&mut self) -> Option<LineResult> {
        let may_begin = self.layout.is_none() && self.preamble.sample.is_empty();
        self.lines.find_map(|line| line.map(|line| self.arff.rewrite(line, may_begin)).transpose())
    }

    fn feed(&mut self, line: Line) {
        let queue = &mut self.queue;
        match &mut self.layout {
            Some(Layout::Table(table)) if !table::is_row(&line.text) => {
                queue.note(line.number, table.note_on_skipped(&line.text, self.notation));
            }
            Some(Layout::Refused(_)) if !table::is_row(&line.text) => {}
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
            self.settle_on_freeform();
        } else if self.preamble.should_sniff() {
            self.settle(self.preamble.is_full());
        }
    }

    fn settle_on_freeform(&mut self) {
        self.note_skipped(&mut Layout::Freeform, &[]);
        self.layout = Some(Layout::Freeform);
    }

    /// Notes what matters in the comments and titles above the first position, `rows` apart.
    fn note_skipped(&mut self, layout: &mut Layout, rows: &[Line]) {
        for line in self.preamble.comments.iter().chain(&self.preamble.titles) {
            let is_used =
                rows.iter().any(|row| row.number == line.number) || self.freeform.has_used(line);
            let note = match layout {
                _ if is_used => None,
                Layout::Table(table) => table.note_on_skipped(&line.text, self.notation),
                Layout::Freeform | Layout::Refused(_) => note_on_skipped(&line.text),
            };
            self.queue.note(line.number, note);
        }
    }

    /// Chooses the layout if it is plain already or `must` be chosen, and goes back over the rows.
    fn settle(&mut self, must: bool) {
        if let Some((mut layout, rows)) =
            table::sniff(&self.preamble, must, self.notation, self.reader)
        {
            self.note_skipped(&mut layout, &rows);
            let held = rows.into_iter().chain(mem::take(&mut self.preamble).sample);
            self.backlog = held.map(Ok).chain(mem::take(&mut self.backlog)).collect();
            self.layout = Some(layout);
        }
    }
}

impl<I: Iterator<Item = LineResult>> Iterator for Dispatcher<'_, I> {
    type Item = Result<Entry, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.queue.0.is_empty() {
            if self.freeform.resume(&mut self.queue) {
                continue;
            }
            match self.backlog.pop_front().or_else(|| self.next_line()) {
                Some(Ok(line)) => self.feed(line),
                // At the end, or a line that cannot be had, all that is held comes first.
                gap if !self.preamble.sample.is_empty() => {
                    self.backlog.extend(gap);
                    self.settle(true);
                }
                gap => {
                    self.freeform.finish(&mut self.queue);
                    if self.layout.is_none() && self.freeform.is_past_titles() {
                        self.settle_on_freeform();
                    }
                    self.queue.0.extend(gap.and_then(Result::err).map(Err));
                    break;
                }
            }
        }
        self.queue.0.pop_front()
    }
}
