use core::fmt;
use core::str::FromStr;

use super::shape::MAX_SIDE;
use crate::ParseMoveError;
use crate::text::{self, serde_as_text};

/// A cell of an m,n,k board, and so a move.
///
/// Its text is a column letter, with none skipped, then the row from the top. Cells sort in
/// reading order. A cell belongs to no one board: [`Shape::contains`](super::Shape::contains) says
/// whether it is on one.
///
/// ```
/// use tictactoe_core::mnk::Cell;
///
/// let cell: Cell = "h8".parse()?;
/// assert_eq!((cell.column(), cell.row()), (7, 7));
/// assert_eq!(Cell::new(7, 7), Some(cell));
/// # Ok::<(), tictactoe_core::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this column and row, each from 0 at the top left. `None` if no board has it.
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < MAX_SIDE && row < MAX_SIDE { Some(Self::at(column, row)) } else { None }
    }

    /// Its column, from 0 at the left.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub(crate) const fn at(column: usize, row: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The cell `steps` away along `direction`, if the largest board has it.
    pub(crate) const fn step(self, (across, down): Direction, steps: isize) -> Option<Self> {
        Self::new(
            self.column().wrapping_add_signed(across * steps),
            self.row().wrapping_add_signed(down * steps),
        )
    }
}

/// One step, in columns to the right and rows down.
pub(crate) type Direction = (isize, isize);

/// The four ways that a line can run, each forwards in reading order.
pub(crate) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

impl FromStr for Cell {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let at = |letter: u8, row: u8| {
            Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a').into(), (row - 1).into())
        };
        match *text.as_bytes() {
            [letter, ones @ b'1'..=b'9'] => at(letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                at(letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => None,
        }
        .ok_or(ParseMoveError::new("a column, a to t, then a row, 1 to 20, such as c2"))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::pad(f, format_args!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

serde_as_text!(Cell, "a cell such as \"h8\"");
