//! Streams the positions of a file.

use std::io::{BufRead, BufReader, Read};

use thiserror::Error;

use crate::{Hint, ReadError, Readable, Reader};

/// A position in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<P> {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The position.
    pub position: P,
}

/// A row, or the whole file, cannot be read.
#[derive(Debug, Error)]
#[error("{error}")]
pub struct FileError {
    line: u64,
    error: ReadError,
}

impl FileError {
    /// The line at fault, from 1.
    pub fn line(&self) -> Option<u64> {
        Some(self.line)
    }

    /// The setting that may settle it.
    pub fn hint(&self) -> Option<Hint> {
        self.error.hint()
    }
}

impl<P: Readable> Reader<P> {
    /// Reads a position from each line.
    pub fn file<R: Read>(&self, input: R) -> impl Iterator<Item = Result<Found<P>, FileError>> {
        BufReader::new(input).lines().map_while(Result::ok).zip(1..).map(|(text, line)| {
            let position = self.position(&text).map_err(|error| FileError { line, error })?;
            Ok(Found { line, position })
        })
    }
}
