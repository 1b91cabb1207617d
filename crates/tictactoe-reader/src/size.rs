//! The choice of game, and what the reader needs from each game's board.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;
use tictactoe_core::mnk::{self, Shape, ShapeError};
use tictactoe_core::terni::{self, Rules};
use tictactoe_core::{Board, BoardError, Mark, Position};

/// A game, chosen by name: `3,3,3`, `4x4x3`, `gomoku`, `terni-slide` and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Tic-tac-toe.
    #[default]
    Classic,
    /// An m,n,k-game.
    Mnk(Shape),
    /// Terni lapilli.
    Terni(Rules),
}

/// Some text does not name a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum VariantError {
    /// It is a shape, but past a limit.
    #[error(transparent)]
    Limit(ShapeError),
    /// It is neither a shape nor a name.
    #[error(
        "a game is columns, rows and k, such as 4,4,3 or 4x4x3, \
         or tictactoe, gomoku, terni, terni-slide or terni-slide-no-centre"
    )]
    Unknown,
}

/// The columns and rows of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The cells in each row.
    pub columns: usize,
    /// The cells in each column.
    pub rows: usize,
}

impl Size {
    /// The size of the board that `position` is on.
    pub fn of(position: &impl Position) -> Self {
        let (columns, rows) = position.size();
        Self { columns, rows }
    }

    pub(crate) const fn cells(self) -> usize {
        self.columns * self.rows
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let text = text.trim();
        if ["tictactoe", "tic-tac-toe"].iter().any(|name| name.eq_ignore_ascii_case(text)) {
            return Ok(Self::Classic);
        }
        match text.parse::<Shape>() {
            Ok(shape) if Shape::new(3, 3, 3) == Ok(shape) => Ok(Self::Classic),
            Ok(shape) => Ok(Self::Mnk(shape)),
            Err(ShapeError::Syntax) => {
                text.parse().map(Self::Terni).map_err(|_| VariantError::Unknown)
            }
            Err(limit) => Err(VariantError::Limit(limit)),
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic => f.pad("3,3,3"),
            Self::Mnk(shape) => shape.fmt(f),
            Self::Terni(rules) => rules.fmt(f),
        }
    }
}

/// A board of any of the three games, which a [`Reader`](crate::Reader) can fill.
pub trait Readable: Position {
    /// The game that this board belongs to.
    fn variant(&self) -> Variant;

    /// The same game's position with these marks, in reading order. With no `turn`, X started.
    ///
    /// # Errors
    /// If no game reaches it.
    ///
    /// # Panics
    /// May panic unless there is one entry for each cell.
    fn with_marks(&self, marks: &[Option<Mark>], turn: Option<Mark>) -> Result<Self, BoardError>;
}

fn nine(marks: &[Option<Mark>]) -> [Option<Mark>; 9] {
    std::array::from_fn(|index| marks[index])
}

impl Readable for Board {
    fn variant(&self) -> Variant {
        Variant::Classic
    }

    fn with_marks(&self, marks: &[Option<Mark>], turn: Option<Mark>) -> Result<Self, BoardError> {
        match turn {
            Some(turn) => Self::from_marks_and_turn(nine(marks), turn),
            None => Self::from_marks(nine(marks)),
        }
    }
}

impl Readable for mnk::Board {
    fn variant(&self) -> Variant {
        Variant::Mnk(self.shape())
    }

    fn with_marks(&self, marks: &[Option<Mark>], turn: Option<Mark>) -> Result<Self, BoardError> {
        match turn {
            Some(turn) => Self::from_marks_and_turn(self.shape(), marks.iter().copied(), turn),
            None => Self::from_marks(self.shape(), marks.iter().copied()),
        }
    }
}

impl Readable for terni::Board {
    fn variant(&self) -> Variant {
        Variant::Terni(self.rules())
    }

    fn with_marks(&self, marks: &[Option<Mark>], turn: Option<Mark>) -> Result<Self, BoardError> {
        match turn {
            Some(turn) => Self::from_marks_and_turn(self.rules(), nine(marks), turn),
            None => Self::from_marks(self.rules(), nine(marks)),
        }
    }
}
