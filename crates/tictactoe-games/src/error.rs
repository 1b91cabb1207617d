//! What can go wrong, as data with an English message.

use std::fmt;

use thiserror::Error;
use tictactoe_core::mnk::ShapeError;
use tictactoe_core::{ParseBoardError, PlayError, UnsupportedDifficulty};

/// A game cannot do what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has no player of that level.
    #[error(transparent)]
    Level(#[from] UnsupportedDifficulty),
    /// The system refused the memory for a table.
    #[error("there is not that much memory")]
    Memory,
    /// Exact odds, counts and the choice of search exist only on 3×3.
    #[error("only 3×3 tic-tac-toe has exact odds and counts")]
    OnlyTicTacToe,
    /// The level needs the engine, and the crate was built without that feature.
    #[error("this build has no engine, and so no level above hard in five in a row")]
    NoEngine,
    /// These rules treat the sides differently, so X always starts.
    #[error("X is black in this game, and always starts")]
    BlackStarts,
    /// Only five in a row has numbered levels.
    #[error("a level may be a number only in five in a row")]
    NoNumberedLevels,
}

/// Some text does not name a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum VariantError {
    /// It is a shape, but past a limit.
    #[error(transparent)]
    Shape(ShapeError),
    /// It is five in a row, on a board that is too small or too large.
    #[error("five in a row is played on a side of 5 to 20")]
    Side,
    /// It is neither a shape nor a name.
    #[cfg_attr(
        feature = "bigger",
        error(
            "a game is a shape such as 4,4,3; tictactoe; gomoku, gomoku-standard, renju, caro, omok \
             (or renju:19); terni, terni-slide, terni-slide-no-centre; misere, vanishing, ultimate or qubic"
        )
    )]
    #[cfg_attr(not(feature = "bigger"), error("this build has only 3×3 tic-tac-toe"))]
    Unknown,
}

/// A written move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// It is not how this game's moves are written.
    #[error("a move is {0}")]
    Unreadable(MoveForm),
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] PlayError),
}

/// How a game's moves are written. It displays as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveForm(pub(crate) Form);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// `5`.
    Number,
    /// `5`, or `1-3` for a stone that moves.
    NumberOrShift,
    /// `h8`, on a board of this size.
    LetterAndRow { columns: u8, rows: u8 },
}

impl fmt::Display for MoveForm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Form::Number => f.write_str("1 to 9, or a1 to c3"),
            Form::NumberOrShift => f.write_str("a cell, 1 to 9, or two such as 1-3"),
            Form::LetterAndRow { columns, rows } => {
                let letter = |column| char::from(b'a' + column);
                let (last, middle) = (letter(columns - 1), letter((columns - 1) / 2));
                let example = rows.div_ceil(2);
                write!(
                    f,
                    "a column, a to {last}, then a row, 1 to {rows}, such as {middle}{example}"
                )
            }
        }
    }
}

/// A [`Save`](crate::Save) is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SaveError {
    /// It names no known game.
    #[error("game: {0}")]
    Variant(#[from] VariantError),
    /// Its first position is not one of that game.
    #[error(transparent)]
    Position(#[from] ParseBoardError),
    /// One of its moves cannot be played.
    #[error("move {number}: {cause}")]
    #[non_exhaustive]
    Move {
        /// Its place in the list, from 1.
        number: usize,
        /// What is wrong with it.
        cause: MoveError,
    },
    /// It has the fields of both kinds of save, and they give different games.
    #[error("start disagrees with game or position")]
    TwoStarts,
}
