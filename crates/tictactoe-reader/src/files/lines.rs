//! Numbered lines, with any line ending and a limit on their length.

use std::io::{self, BufRead};

use super::decode::Decoder;
use super::error::{Fault, FileError};
use super::limits::MAX_BYTES;

/// How much of a refused line is passed over, in the hope of more lines, before giving up.
const MAX_SKIPPED: usize = 256 * MAX_BYTES;

/// A line without its ending, several that a quotation joins, or one piece of a long list.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
}

pub(crate) type LineResult = Result<Line, FileError>;

pub(super) struct Lines<R> {
    input: R,
    number: u64,
    state: State,
    decoder: Decoder,
    /// In a long line that is being cut into pieces, where to cut, and what the last cut left over.
    rest: Option<(Cut, Vec<u8>)>,
}

/// Finds the length of the longest piece that can stand by itself.
type Cut = fn(&[u8]) -> Option<usize>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    AtStart,
    /// The last line ended in CR, so an LF here is part of that ending.
    AfterReturn,
    InLongLine,
    Ended,
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(input: R, decoder: Decoder) -> Self {
        Self { input, number: 0, state: State::AtStart, decoder, rest: None }
    }

    fn read(&mut self) -> Result<Option<Line>, FileError> {
        if self.state == State::InLongLine && !self.scan(MAX_SKIPPED, |_| ())? {
            return Err(FileError::at(self.number, Fault::EndlessLine));
        }
        let (cut, mut bytes) =
            self.rest.take().map_or((None, Vec::new()), |(cut, rest)| (Some(cut), rest));
        self.number += u64::from(cut.is_none());
        let room = MAX_BYTES - bytes.len();
        if !self.scan(room, |piece| bytes.extend_from_slice(piece))? {
            let cut = cut.or_else(|| cut_for(&bytes));
            let Some((cut, length)) = cut.and_then(|cut| Some((cut, cut(&bytes)?))) else {
                self.state = State::InLongLine;
                return Err(FileError::at(self.number, Fault::LongLine));
            };
            (self.state, self.rest) = (State::AtStart, Some((cut, bytes.split_off(length))));
        }
        if self.state == State::Ended && bytes.is_empty() {
            return Ok(None);
        }
        let mut text = self.decoder.decode(bytes);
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

/// How to cut a line that is too long, if it is a JSON list, an SGF collection or XML.
fn cut_for(line: &[u8]) -> Option<Cut> {
    match line.trim_ascii_start() {
        [b'[', ..] => Some(after_last_comma),
        [b'(', b';', ..] => Some(|bytes| Some(memchr::memrchr(b')', bytes)? + 1)),
        [b'<', ..] => Some(|bytes| Some(memchr::memrchr(b'>', bytes)? + 1)),
        _ => None,
    }
}

/// Passes over the commas inside quotes.
fn after_last_comma(json: &[u8]) -> Option<usize> {
    let (mut last, mut quote, mut is_escaped) = (None, None, false);
    for (length, &byte) in (1..).zip(json) {
        match (quote, byte) {
            (None, b',') => last = Some(length),
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if byte == open && !is_escaped => quote = None,
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
    }
    last
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = LineResult;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}
