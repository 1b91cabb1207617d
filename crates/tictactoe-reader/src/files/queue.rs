//! Positions, notes and errors that have been read and not yet handed on.

use std::collections::VecDeque;

use super::error::{Fault, FileError};
use crate::text::Draft;
use crate::{Found, Note};

/// One thing in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// A position or a game.
    Found(Found),
    /// A note on this line, which holds no position.
    Note(u64, Note),
}

impl Item {
    pub(crate) fn found(self) -> Option<Found> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}

/// A position that no rule has checked yet, or a note, after the number of its line.
pub(super) enum Entry {
    Position(u64, Draft),
    Note(u64, Note),
}

#[derive(Default)]
pub(super) struct Queue(pub(super) VecDeque<Result<Entry, FileError>>);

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
            Ok(draft) => Ok(Entry::Position(line, draft)),
            Err(fault) => Err(FileError::spanning(line, last, fault.into())),
        });
    }

    pub(super) fn note(&mut self, line: u64, note: Option<Note>) {
        self.0.extend(note.map(|note| Ok(Entry::Note(line, note))));
    }
}
