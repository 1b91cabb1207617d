//! Why a row, or a whole file, cannot be read.

use std::mem::discriminant;
use std::{fmt, io};

use thiserror::Error;

use crate::{Column, Hint, Quoted, ReadError, RecordError};

/// A row, or the whole file, cannot be read. The message leaves out the file's name and the line.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct FileError {
    scope: Scope,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    File,
    /// One row, or one position on several lines.
    Lines {
        first: u64,
        last: u64,
    },
    /// Many rows that fail for one reason.
    Rows {
        first: u64,
        last: u64,
        count: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Fault {
    #[error(transparent)]
    Position(#[from] ReadError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error("there is no column {0}")]
    NoColumn(Column),
    #[error("cannot read it: {0}")]
    Io(String),
    #[error(
        "this is not a text file, or is UTF-16 with no byte-order mark: \
         unpack an archive, or save it as text or CSV in UTF-8"
    )]
    Binary,
    #[error("there is no position in it")]
    NoPosition,
    #[error("the line is longer than the limit of 1 MiB")]
    LongLine,
    #[error("the line does not end, so the rest was not read")]
    EndlessLine,
    #[error("{0} is not a position")]
    Prose(Quoted),
    #[error("this gives a side to move, but touches no grid")]
    StrayTurn,
    #[error("the table has {expected} columns, but this row has {found}")]
    Width { expected: usize, found: usize },
    #[error("the cells are all missing")]
    NoCells,
    #[error(
        "more than one choice of columns could be the position: in a header, \
         name one column board, or the cells cell_1, cell_2 and so on"
    )]
    WhichColumns,
    #[error("a bracket is never closed")]
    Unclosed,
    #[error("the brackets are nested too deep for a position")]
    TooDeep,
    #[error("cannot read this JSON: {0}")]
    Json(String),
    #[error("this object has no board: each position needs an object of its own, with a board key")]
    NoBoard,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::of_file(error.into())
    }
}

impl From<ReadError> for FileError {
    fn from(error: ReadError) -> Self {
        Self::of_file(error.into())
    }
}

impl FileError {
    /// The line at fault, from 1, unless the fault is the whole file's.
    pub fn line(&self) -> Option<u64> {
        match self.scope {
            Scope::File => None,
            Scope::Lines { first, .. } | Scope::Rows { first, .. } => Some(first),
        }
    }

    /// The cause, if it is in a record or in a position.
    #[doc(hidden)]
    pub fn cause(&self) -> Option<Result<&RecordError, &ReadError>> {
        match &self.fault {
            Fault::Record(error) => Some(Ok(error)),
            Fault::Position(error) => Some(Err(error)),
            _ => None,
        }
    }

    /// The setting that may settle it, if there is one.
    #[doc(hidden)]
    pub fn hint(&self) -> Option<Hint> {
        match &self.fault {
            Fault::Position(error) => error.hint(),
            Fault::Record(error) => error.hint(),
            Fault::WhichColumns => Some(Hint::BoardColumn),
            _ => None,
        }
    }

    pub(super) fn of_file(fault: Fault) -> Self {
        Self { scope: Scope::File, fault }
    }

    pub(crate) fn in_record((line, error): (u64, RecordError)) -> Self {
        Self::at(line, error.into())
    }

    pub(super) fn at(line: u64, fault: Fault) -> Self {
        Self::spanning(line, line, fault)
    }

    pub(super) fn spanning(first: u64, last: u64, fault: Fault) -> Self {
        Self { scope: Scope::Lines { first, last }, fault }
    }

    /// Whether it is worth knowing before the next line arrives, which may take long.
    pub(super) fn is_urgent(&self) -> bool {
        self.scope == Scope::File || self.fault == Fault::LongLine
    }

    /// Whether the two have one reason, whatever text each quotes.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        use ReadError::Impossible;
        match (&self.fault, &other.fault) {
            (
                Fault::Position(Impossible { reason, .. }),
                Fault::Position(Impossible { reason: other_reason, .. }),
            ) => discriminant(reason) == discriminant(other_reason) && self.hint() == other.hint(),
            (Fault::Position(one), Fault::Position(other)) => {
                discriminant(one) == discriminant(other)
            }
            (Fault::Record(one), Fault::Record(other)) => one == other,
            (one, other) => discriminant(one) == discriminant(other),
        }
    }

    /// Makes this error stand for a later one too.
    pub(super) fn absorb(&mut self, later: &Self) {
        if let (Some((first, _, count)), Some((_, last, more))) = (self.rows(), later.rows()) {
            self.scope = Scope::Rows { first, last, count: count + more };
        }
    }

    fn rows(&self) -> Option<(u64, u64, u64)> {
        match self.scope {
            Scope::File => None,
            Scope::Lines { first, last } => Some((first, last, 1)),
            Scope::Rows { first, last, count } => Some((first, last, count)),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.scope {
            Scope::Rows { last, count, .. } => {
                write!(f, "all {count} rows from here to line {last} fail alike: ")?;
            }
            Scope::Lines { first, last } if first != last => {
                write!(f, "from here to line {last}: ")?;
            }
            Scope::Lines { .. } | Scope::File => {}
        }
        self.fault.fmt(f)
    }
}
