//! A list or object that may span lines, and may be a long list of positions.

use super::{object, python};
use crate::files::error::Fault;
use crate::files::limits::MAX_BYTES;
use crate::files::lines::Line;
use crate::files::queue::Queue;
use crate::text::{Draft, Notation, list};
use crate::{ReadError, quote};

const MAX_DEPTH: usize = 64;

/// A value whose first bracket has not closed yet.
pub(super) struct Value {
    first_line: u64,
    last_line: u64,
    depth: usize,
    is_object: bool,
    /// Its text so far, while it may be one position.
    whole: String,
    /// The item of a list that is being gathered.
    item: Line,
    kind: Kind,
}

enum Kind {
    /// One position, as far as these items show.
    Single(Vec<Line>),
    /// A position in each item, so that none need be held.
    Many,
    /// Past a limit. It is followed only to find its end.
    Refused(Fault),
}

impl Value {
    /// Begins a value at the bracket that `text` starts with.
    pub(super) fn new(line: u64, text: &str) -> Self {
        Self {
            first_line: line,
            last_line: line,
            depth: 0,
            is_object: text.starts_with('{'),
            whole: String::new(),
            item: Line { number: line, text: String::new() },
            kind: Kind::Single(Vec::new()),
        }
    }

    /// Whether `next` begins a new value, so that this one was cut short.
    pub(super) fn is_cut_off_by(&self, next: &Line) -> bool {
        if next.number == self.last_line {
            return false;
        }
        let next = &next.text;
        let was_one_line = self.first_line == self.last_line && self.whole.trim() != "{";
        match self.kind {
            Kind::Refused(_) => self.first_line == self.last_line,
            _ if self.is_object => was_one_line && next.starts_with('{'),
            _ => {
                was_one_line
                    && next.starts_with('[')
                    && !self.whole.trim_end().ends_with([',', '[', ']'])
            }
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.depth == 0
    }

    /// Takes in a line until the value closes or gives a position, and returns the rest.
    pub(super) fn feed<'a>(
        &mut self,
        line: u64,
        mut text: &'a str,
        notation: &Notation,
        queue: &mut Queue,
    ) -> &'a str {
        self.last_line = line;
        while let Some(first) = text.chars().next() {
            let length = match first {
                '"' | '\'' => python::quotation_length(text, first),
                '#' => break,
                '/' if text.starts_with("//") => break,
                _ => first.len_utf8(),
            };
            let token;
            (token, text) = text.split_at(length);
            self.take(token, notation, queue);
            if self.is_closed() || !queue.0.is_empty() {
                return text;
            }
        }
        self.take("\n", notation, queue);
        ""
    }

    fn take(&mut self, token: &str, notation: &Notation, queue: &mut Queue) {
        let before = self.depth;
        match token {
            "[" | "{" | "(" => self.depth += 1,
            "]" | "}" | ")" => self.depth -= 1,
            _ => {}
        }
        match self.kind {
            Kind::Refused(_) => return,
            _ if self.depth > MAX_DEPTH => return self.kind = Kind::Refused(Fault::TooDeep),
            _ if self.whole.len().max(self.item.text.len()) > MAX_BYTES => {
                return self.kind = Kind::Refused(ReadError::TooLong.into());
            }
            Kind::Single(_) => self.whole.push_str(token),
            Kind::Many => {}
        }
        if self.is_object || before == 0 {
            return;
        }
        let is_gap = self.depth == 0 || (self.depth == 1 && matches!(token, "," | "\n"));
        let is_indent = self.item.text.is_empty() && token.trim().is_empty();
        if !is_gap && !is_indent {
            if self.item.text.is_empty() {
                self.item.number = self.last_line;
            }
            self.item.text.push_str(token);
        }
        // NumPy puts no comma after an item.
        let is_complete = self.depth == 1 && (before == 2 || token.starts_with(['"', '\'']));
        if (is_gap || is_complete) && !self.item.text.is_empty() {
            self.end_item(notation, queue);
        }
    }

    fn end_item(&mut self, notation: &Notation, queue: &mut Queue) {
        let item = Line { number: self.item.number, text: std::mem::take(&mut self.item.text) };
        let Kind::Single(items) = &mut self.kind else {
            return queue.push(item.number, read(&item.text, notation));
        };
        let is_position = item.text.starts_with('{') || notation.read(&item.text).is_ok();
        items.push(item);
        if is_position || items.len() > 2 * notation.size.cells() {
            read_each(items, notation, queue);
            self.kind = Kind::Many;
        }
    }

    /// Reads the value, whose last bracket `rest` follows.
    pub(super) fn close(self, rest: &str, notation: &Notation, queue: &mut Queue) {
        let (first, last) = (self.first_line, self.last_line);
        let rest = rest.split('#').next().filter(|rest| !list::is_ending(rest));
        let inner = if self.is_object {
            object::positions_inside(&self.whole, notation)
        } else {
            Vec::new()
        };
        match (self.kind, rest) {
            (Kind::Refused(fault), _) => queue.push_span(first, last, Err(fault)),
            (Kind::Many, Some(rest)) => queue.push(last, Err(Fault::Prose(quote(rest.trim())))),
            (Kind::Many, None) => {}
            // What follows one position may be its side to move.
            (Kind::Single(items), rest) => match read(&(self.whole + rest.unwrap_or("")), notation)
            {
                Err(Fault::NoBoard) if !inner.is_empty() => {
                    inner
                        .iter()
                        .for_each(|item| queue.push_span(first, last, read(item, notation)));
                }
                Err(_) if items.iter().any(|item| notation.is_board_like(&item.text)) => {
                    read_each(&items, notation, queue);
                }
                draft => queue.push_span(first, last, draft),
            },
        }
    }

    /// Gives up on a value that never ends.
    pub(super) fn abandon(self, queue: &mut Queue) {
        let (first, fault) = match self.kind {
            Kind::Refused(fault) => (self.first_line, fault),
            Kind::Many => (self.item.number, Fault::Unclosed),
            Kind::Single(_) => (self.first_line, Fault::Unclosed),
        };
        queue.push_span(first, self.last_line, Err(fault));
    }
}

fn read(text: &str, notation: &Notation) -> Result<Draft, Fault> {
    if text.starts_with('{') { object::read(text, notation) } else { Ok(notation.read(text)?) }
}

fn read_each(items: &[Line], notation: &Notation, queue: &mut Queue) {
    for item in items {
        queue.push(item.number, read(&item.text, notation));
    }
}
