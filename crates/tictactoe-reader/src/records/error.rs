use thiserror::Error;
use tictactoe_games::{BoardError, PlayError, SaveError, Variant};

use crate::{Hint, MovesError, Quoted, Size};

/// A game record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum RecordError {
    /// Its size or its rules are those of another game.
    #[error("this is a game of {0}")]
    OtherGame(Box<Variant>),
    /// No game is played on its board.
    #[error("a board of {0} is past the limit of 20×20")]
    Size(Size),
    /// A move cannot be read or played.
    #[error(transparent)]
    Move(#[from] MovesError),
    /// Its first position is impossible.
    #[error(transparent)]
    Setup(#[from] BoardError),
    /// It is one of our own saves, and does not load.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// A header or a property holds something that it should not.
    #[error("cannot read {0} as {1}")]
    Value(Quoted, &'static str),
    /// It is not well-formed XML.
    #[error("cannot read this XML: {0}")]
    Xml(String),
    /// It breaks its format's rules, or one of our limits.
    #[error("{0}")]
    Damaged(&'static str),
}

impl RecordError {
    /// The setting that may settle it, if there is one.
    pub fn hint(&self) -> Option<Hint> {
        if let Self::OtherGame(game) = self { Some(Hint::ThisGame(**game)) } else { None }
    }
}

/// A record cannot be changed or followed as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum EditError {
    /// No node has this number.
    #[error("the record has no node {0}")]
    NoNode(usize),
    /// The way to the node has a pass, added stones, or two moves of one side.
    #[error("the way to that node is not a game: a side passes, or stones are added")]
    NotAGame,
    /// A move cannot be played.
    #[error(transparent)]
    Illegal(#[from] PlayError),
}
