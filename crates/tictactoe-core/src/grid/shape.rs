use core::fmt;
use core::str::FromStr;

use thiserror::Error;

use super::Cell;
use crate::text::{self, serde_as_text};

/// The size of a board and the length of a winning line.
///
/// Its text is `columns,rows,k`. `4x4x3` and `gomoku` are read too.
///
/// ```
/// use tictactoe_core::mnk::Shape;
///
/// let shape = Shape::new(7, 6, 4)?;
/// assert_eq!("7x6x4".parse(), Ok(shape));
/// assert_eq!(shape.cell_count(), 42);
/// assert!(Shape::new(21, 6, 4).is_err());
/// # Ok::<(), tictactoe_core::mnk::ShapeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    columns: u8,
    rows: u8,
    k: u8,
}

/// The most columns, rows or marks in a line.
pub(crate) const MAX_SIDE: usize = 20;
/// The most cells on a board.
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Why some numbers or text are not a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The columns are not 1 to 20.
    #[error("a board has 1 to {MAX_SIDE} columns")]
    Columns,
    /// The rows are not 1 to 20.
    #[error("a board has 1 to {MAX_SIDE} rows")]
    Rows,
    /// The length of a winning line is not 1 to 20.
    #[error("a winning line is 1 to {MAX_SIDE} marks long")]
    K,
    /// The text is not three numbers.
    #[error("a shape is columns, rows and k, such as 4,4,3 or 4x4x3, or gomoku")]
    Syntax,
}

impl Shape {
    /// Freestyle gomoku: five or more in a row on 15×15.
    pub const GOMOKU: Self = Self { columns: 15, rows: 15, k: 5 };

    /// The most columns, rows or marks in a line that a shape can have: 20.
    pub const MAX_SIDE: usize = MAX_SIDE;

    /// A board of `columns` by `rows`, where `k` or more in a row wins.
    ///
    /// # Errors
    /// Unless each number is 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub const fn new(columns: usize, rows: usize, k: usize) -> Result<Self, ShapeError> {
        match (columns, rows, k) {
            (1..=MAX_SIDE, 1..=MAX_SIDE, 1..=MAX_SIDE) => {
                Ok(Self { columns: columns as u8, rows: rows as u8, k: k as u8 })
            }
            (1..=MAX_SIDE, 1..=MAX_SIDE, _) => Err(ShapeError::K),
            (1..=MAX_SIDE, _, _) => Err(ShapeError::Rows),
            _ => Err(ShapeError::Columns),
        }
    }

    /// How many columns it has.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// How many rows it has.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// How many marks in a row win.
    pub const fn k(self) -> usize {
        self.k as usize
    }

    /// How many cells it has.
    pub const fn cell_count(self) -> usize {
        self.columns() * self.rows()
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column() < self.columns() && cell.row() < self.rows()
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_on_board(index))
    }

    /// The place of `cell` in reading order, from 0, or `None` if it is off the board.
    pub const fn index_of(self, cell: Cell) -> Option<usize> {
        if self.contains(cell) { Some(cell.row() * self.columns() + cell.column()) } else { None }
    }

    /// The cell at `index` in reading order, or `None` past the last.
    pub const fn cell_at(self, index: usize) -> Option<Cell> {
        if index < self.cell_count() { Some(self.cell_on_board(index)) } else { None }
    }

    const fn cell_on_board(self, index: usize) -> Cell {
        Cell::at(index % self.columns(), index / self.columns())
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        if text.eq_ignore_ascii_case("gomoku") {
            return Ok(Self::GOMOKU);
        }
        let mut parts = text.split([',', 'x', 'X', '×']).map(|part| {
            let digits = part.trim();
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            // A number too long to parse is past the limit, and the error should say so.
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        });
        match [parts.next(), parts.next(), parts.next(), parts.next()] {
            [Some(Some(columns)), Some(Some(rows)), Some(Some(k)), None] => {
                Self::new(columns, rows, k)
            }
            _ => Err(ShapeError::Syntax),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::pad(f, format_args!("{},{},{}", self.columns, self.rows, self.k))
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}

serde_as_text!(Shape, "a shape such as \"4,4,3\"");
