//! Moves and cells, and how they are written.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;
use tictactoe_core::PlayError;
use tictactoe_core::mnk::Cell;

use crate::error::{Form, MoveError, MoveForm};

/// The edge from which the names of cells count rows.
///
/// It changes names only. Cells are always listed and drawn from the top, and saves always count
/// from there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Rows {
    /// `a1` and `1` are at the top left.
    #[default]
    Top,
    /// `a1` is at the bottom left, as in renju clubs, and so is `1`, as on a number pad.
    Bottom,
}

/// Some text is neither `top` nor `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected one of top, bottom")]
#[non_exhaustive]
pub struct ParseRowsError;

impl FromStr for Rows {
    type Err = ParseRowsError;

    fn from_str(text: &str) -> Result<Self, ParseRowsError> {
        let names = [("top", Self::Top), ("bottom", Self::Bottom)];
        let named = names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text));
        named.map(|(_, rows)| rows).ok_or(ParseRowsError)
    }
}

/// A board's size, and how its cells are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Grid {
    pub columns: u8,
    pub rows: u8,
    /// Whether cells are called 1 to 9, and not by column and row.
    pub is_numbered: bool,
    /// Whether a move may pick up a stone.
    pub has_shifts: bool,
    pub counted_from: Rows,
}

impl Grid {
    pub fn cell_count(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    /// The move between two cells, each given by its place in reading order.
    pub fn between(self, origin: Option<usize>, target: usize) -> Move {
        Move { origin: origin.map(|cell| cell as u16), target: target as u16, grid: self }
    }

    /// The move that marks a cell of one of the core's larger boards.
    pub fn marking(self, cell: Cell) -> Move {
        self.between(None, cell.row() * usize::from(self.columns) + cell.column())
    }

    /// Reads a move's name.
    pub fn parse(self, text: &str) -> Result<Move, MoveError> {
        let Self { columns, rows, .. } = self;
        let form = match (self.is_numbered, self.has_shifts) {
            (true, false) => Form::Number,
            (true, true) => Form::NumberOrShift,
            (false, _) => Form::LetterAndRow { columns, rows },
        };
        let unreadable = MoveError::Unreadable(MoveForm(form));
        let cell = |name| {
            let (column, row) = self.coordinates(name).ok_or(unreadable)?;
            if column >= columns || row >= rows {
                return Err(if self.is_numbered { unreadable } else { PlayError::OffBoard.into() });
            }
            Ok(usize::from(self.flipped(row)) * usize::from(columns) + usize::from(column))
        };
        match text.split_once('-').filter(|_| self.has_shifts) {
            Some((from, to)) => Ok(self.between(Some(cell(from)?), cell(to)?)),
            None => Ok(self.between(None, cell(text)?)),
        }
    }

    /// The column and row in a cell's name, from 0, if the largest board has such a cell.
    fn coordinates(self, name: &str) -> Option<(u8, u8)> {
        const SIDE: u8 = tictactoe_core::mnk::Shape::MAX_SIDE as u8;
        let (letter, row) = match *name.as_bytes() {
            [digit @ b'1'..=b'9'] if self.is_numbered => {
                return Some(((digit - b'1') % 3, (digit - b'1') / 3));
            }
            [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return None,
        };
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        (column < SIDE && row <= SIDE).then_some((column, row - 1))
    }

    /// Turns a row counted from the top into the one in its name, or back.
    pub fn flipped(self, row: u8) -> u8 {
        match self.counted_from {
            Rows::Top => row,
            Rows::Bottom => self.rows - 1 - row,
        }
    }

    fn write_cell(self, cell: u16, name: &mut Name) {
        let columns = u16::from(self.columns);
        let (column, row) = ((cell % columns) as u8, self.flipped((cell / columns) as u8));
        if self.is_numbered {
            return name.push(b'1' + row * self.columns + column);
        }
        name.push(b'a' + column);
        if row + 1 >= 10 {
            name.push(b'0' + (row + 1) / 10);
        }
        name.push(b'0' + (row + 1) % 10);
    }
}

/// A move's name, built without allocating. The longest are like `t20` and `1-3`.
#[derive(Default)]
struct Name {
    bytes: [u8; 3],
    len: usize,
}

impl Name {
    fn push(&mut self, byte: u8) {
        self.bytes[self.len] = byte;
        self.len += 1;
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }
}

/// A move of some game. A cell is the move that marks it.
///
/// It displays as its name: `5`, `h8` or `1-3`, with the [`Rows`] of the game that it came from.
/// With `serde` it is written as that name. A name means a move only on some board, so read it as a
/// `String`, for [`Game::play_named`](crate::Game::play_named).
///
/// The moves of one game sort in reading order, with those that shift a stone last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    origin: Option<u16>,
    target: u16,
    pub(crate) grid: Grid,
}

impl Move {
    /// The cell that it takes, as a place in reading order from 0 at the top left.
    pub fn target(self) -> usize {
        self.target.into()
    }

    /// The cell that it leaves, if it shifts a stone.
    pub fn origin(self) -> Option<usize> {
        self.origin.map(usize::from)
    }

    /// The column and row of its target, each from 0 at the top left.
    pub fn column_and_row(self) -> (usize, usize) {
        let columns = usize::from(self.grid.columns);
        (self.target() % columns, self.target() / columns)
    }

    /// The same move, named with rows counted from this edge.
    #[must_use]
    pub fn with_rows(mut self, rows: Rows) -> Self {
        self.grid.counted_from = rows;
        self
    }

    /// The cell of one of the core's larger boards that it marks, unless it shifts a stone.
    pub(crate) fn cell(self) -> Option<Cell> {
        let (column, row) = self.column_and_row();
        Cell::new(column, row).filter(|_| self.origin.is_none())
    }

    fn name(self) -> Name {
        let mut name = Name::default();
        if let Some(origin) = self.origin {
            self.grid.write_cell(origin, &mut name);
            name.push(b'-');
        }
        self.grid.write_cell(self.target, &mut name);
        name
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name().as_str())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name().as_str())
    }
}
