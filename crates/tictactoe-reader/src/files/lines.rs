//! Numbered lines, with any line ending and a limit on their length.

use std::io::{self, BufRead};

use super::decode;
use super::error::{Fault, FileError};
use super::limits::MAX_BYTES;

/// How much of a refused line is passed over, in the hope of more lines, before giving up.
const MAX_SKIPPED: usize = 256 * MAX_BYTES;

/// A line without its ending, or several that a quotation joins.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) number: u64,
    pub(super) text: String,
}

pub(super) type LineResult = Result<Line, FileError>;

pub(super) struct Lines<R> {
    input: R,
    number: u64,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    AtStart,
    /// The last line ended in CR, so an LF here is part of that ending.
    AfterReturn,
    InLongLine,
    Ended,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, number: 0, state: State::AtStart }
    }

    fn read(&mut self) -> Result<Option<Line>, FileError> {
        let unreadable = |error: io::Error| FileError::of_file(error.into());
        if self.state == State::InLongLine && !self.scan(MAX_SKIPPED, |_| ()).map_err(unreadable)? {
            return Err(FileError::at(self.number, Fault::EndlessLine));
        }
        let mut bytes = Vec::new();
        self.number += 1;
        if !self.scan(MAX_BYTES, |piece| bytes.extend_from_slice(piece)).map_err(unreadable)? {
            self.state = State::InLongLine;
            return Err(FileError::at(self.number, Fault::LongLine));
        }
        if self.state == State::Ended && bytes.is_empty() {
            return Ok(None);
        }
        let mut text = decode::into_text(bytes);
        // Files that were joined keep their byte-order marks, and DOS ends one with Ctrl-Z.
        if text.starts_with('\u{feff}') || text.ends_with('\x1a') {
            text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a').to_owned();
        }
        Ok(Some(Line { number: self.number, text }))
    }

    /// Hands `take` the rest of the line, and says whether it ended within `limit` bytes.
    fn scan(&mut self, mut limit: usize, mut take: impl FnMut(&[u8])) -> io::Result<bool> {
        while self.state != State::Ended {
            // The state stays `Ended` on an error, the end of the input, or a line past the limit.
            let before = std::mem::replace(&mut self.state, State::Ended);
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {
                    self.state = before;
                    continue;
                }
                Ok([]) => break,
                buffer => buffer?,
            };
            let start = usize::from(before == State::AfterReturn && buffer[0] == b'\n');
            let end = memchr::memchr2(b'\n', b'\r', &buffer[start..]).map(|end| start + end);
            let piece = &buffer[start..end.unwrap_or(buffer.len())];
            let Some(left) = limit.checked_sub(piece.len()) else { return Ok(false) };
            limit = left;
            take(piece);
            let is_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.state = if is_return { State::AfterReturn } else { State::AtStart };
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(used);
            if end.is_some() {
                break;
            }
        }
        Ok(true)
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = LineResult;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
