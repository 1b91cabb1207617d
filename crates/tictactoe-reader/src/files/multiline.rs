//! Joins the lines of a quoted field, without letting a stray quote swallow the rows after it.

use std::collections::VecDeque;

use super::limits::MAX_BYTES;
use super::lines::{Line, LineResult};
use crate::text::annotation::Annotation;
use crate::text::row::SEPARATORS;

/// The most lines in one record.
const MAX_LINES: usize = 100;

pub(super) struct Multiline<I> {
    lines: I,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<LineResult>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quote {
    Closed,
    Open,
    /// It closed in the middle of a field, so it never was a quotation.
    Stray,
}

impl<I: Iterator<Item = LineResult>> Multiline<I> {
    pub(super) fn new(lines: I) -> Self {
        Self { lines, ahead: VecDeque::new() }
    }

    /// How many more lines it takes to close the quotation that `first` leaves open.
    fn lines_to_close(&mut self, first: &Line) -> Option<usize> {
        let mut bytes = first.text.len();
        for index in 0..MAX_LINES {
            if index == self.ahead.len() {
                self.ahead.push_back(self.lines.next()?);
            }
            let text = &self.ahead[index].as_ref().ok()?.text;
            bytes += text.len();
            match follow(text, Quote::Open) {
                Quote::Closed if bytes <= MAX_BYTES => return Some(index + 1),
                Quote::Open if bytes <= MAX_BYTES => {}
                _ => break,
            }
        }
        None
    }
}

impl<I: Iterator<Item = LineResult>> Iterator for Multiline<I> {
    type Item = LineResult;

    fn next(&mut self) -> Option<LineResult> {
        let mut record = self.ahead.pop_front().or_else(|| self.lines.next())?;
        if let Ok(first) = &mut record
            && opens_quotation(&first.text)
            && let Some(count) = self.lines_to_close(first)
        {
            for line in self.ahead.drain(..count).flatten() {
                first.text.extend(["\n", &line.text]);
            }
        }
        Some(record)
    }
}

fn opens_quotation(text: &str) -> bool {
    !text.trim_start().starts_with(['{', '['])
        && follow(text, Quote::Closed) == Quote::Open
        && Annotation::of(text).is_none()
}

/// Follows the quotes of a line. One opens only at the start of a field, and closes at its end.
fn follow(mut text: &str, mut quote: Quote) -> Quote {
    let mut is_line_start = true;
    while let Some((before, after)) = text.split_once('"') {
        text = after;
        if quote == Quote::Closed {
            let before = before.trim_end_matches(' ');
            if before.ends_with(SEPARATORS) || (is_line_start && before.is_empty()) {
                quote = Quote::Open;
            }
        } else if let Some(after_doubled) = after.strip_prefix('"') {
            text = after_doubled;
        } else if after
            .trim_start_matches(' ')
            .chars()
            .next()
            .is_none_or(|x| SEPARATORS.contains(&x))
        {
            quote = Quote::Closed;
        } else {
            return Quote::Stray;
        }
        is_line_start = false;
    }
    quote
}
