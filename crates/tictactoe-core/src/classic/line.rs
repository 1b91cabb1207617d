use core::fmt;

use super::masks::{LINES, tabulate};
use super::{Cell, CellSet};

/// One of the eight rows, columns and diagonals.
///
/// ```
/// use tictactoe_core::Board;
///
/// let board: Board = "XO./OX./..X".parse()?;
/// let line = board.winning_lines().next().unwrap();
/// assert_eq!(line.ends().map(|cell| cell.number()), [1, 9]);
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line(CellSet);

impl Line {
    /// The rows from the top, the columns from the left, then the diagonals from cells 1 and 3.
    pub const ALL: [Self; 8] =
        tabulate!(|line in 0..8| Self(CellSet(LINES[line])), Self(CellSet::EMPTY));

    /// Its three cells.
    pub const fn cells(self) -> CellSet {
        self.0
    }

    /// Its first and last cell in reading order, for drawing a stroke through it.
    pub const fn ends(self) -> [Cell; 2] {
        [Cell::ALL[self.0.0.trailing_zeros() as usize], Cell::ALL[self.0.0.ilog2() as usize]]
    }

    /// The lines that `marks` fill.
    pub(crate) fn within(marks: CellSet) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |line| (line.0 - marks).is_empty())
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Line({:?})", self.0)
    }
}
