//! Positions and errors that have been read and not yet handed on.

use std::collections::VecDeque;

use tictactoe_core::Mark;

use super::error::{Fault, FileError};
use crate::text::Draft;
use crate::{ReadError, Readable, Reader};

/// A position in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<P> {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The position.
    pub position: P,
}

/// The rules, for the parts that are the same for every game.
pub(super) trait Judge {
    /// Whose turn it is in a draft, or why it is impossible.
    fn turn(&self, draft: &Draft) -> Result<Mark, ReadError>;
}

impl<P: Readable> Judge for Reader<P> {
    fn turn(&self, draft: &Draft) -> Result<Mark, ReadError> {
        Ok(self.check(draft)?.turn())
    }
}

/// What has been read and not yet handed on.
#[derive(Default)]
pub(super) struct Queue(pub(super) VecDeque<Result<Found<Draft>, FileError>>);

impl Queue {
    pub(super) fn push(&mut self, line: u64, draft: Result<Draft, impl Into<Fault>>) {
        self.push_span(line, line, draft);
    }

    pub(super) fn push_span(
        &mut self,
        line: u64,
        last: u64,
        draft: Result<Draft, impl Into<Fault>>,
    ) {
        self.0.push_back(match draft {
            Ok(position) => Ok(Found { line, position }),
            Err(fault) => Err(FileError::spanning(line, last, fault.into())),
        });
    }
}
