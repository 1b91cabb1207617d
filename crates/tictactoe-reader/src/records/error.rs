use thiserror::Error;
use tictactoe_games::{BoardError, SaveError, Variant};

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
