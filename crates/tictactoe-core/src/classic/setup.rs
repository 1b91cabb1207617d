//! Boards from marks and from text, and back to text.

use core::fmt;
use core::str::FromStr;

use super::{Board, Cell, CellSet, masks};
use crate::play::setup::{self, Side};
use crate::text::{self, serde_as_text};
use crate::{BoardError, Mark, ParseBoardError};

impl Board {
    /// The position with these marks, in reading order, in a game that X started.
    ///
    /// # Errors
    /// If no such game reaches it.
    ///
    /// ```
    /// use tictactoe_core::{Board, Mark};
    ///
    /// let mut marks = [None; 9];
    /// marks[4] = Some(Mark::O);
    /// assert!(Board::from_marks(marks).is_err());
    /// assert_eq!(Board::from_marks_and_turn(marks, Mark::X)?.starter(), Mark::O);
    /// # Ok::<(), tictactoe_core::BoardError>(())
    /// ```
    pub fn from_marks(marks: [Option<Mark>; 9]) -> Result<Self, BoardError> {
        Self::set_up(marks, None)
    }

    /// The position with these marks and `turn` to move, whoever started.
    ///
    /// # Errors
    /// If no game reaches it.
    pub fn from_marks_and_turn(marks: [Option<Mark>; 9], turn: Mark) -> Result<Self, BoardError> {
        Self::set_up(marks, Some(turn))
    }

    fn set_up(
        marks: impl IntoIterator<Item = Option<Mark>>,
        turn: Option<Mark>,
    ) -> Result<Self, BoardError> {
        let cells = cells_by_mark(marks);
        let [x, o] = cells.map(side);
        let turn = setup::check(x, o, turn)?;
        Ok(Self::from_sides(cells[turn as usize].0, cells[turn.opponent() as usize].0, turn))
    }
}

/// X's cells and O's.
pub(crate) fn cells_by_mark(marks: impl IntoIterator<Item = Option<Mark>>) -> [CellSet; 2] {
    let mut cells = [CellSet::EMPTY; 2];
    for (cell, mark) in Cell::ALL.into_iter().zip(marks) {
        if let Some(mark) = mark {
            cells[mark as usize].0 |= cell.bit();
        }
    }
    cells
}

pub(crate) fn side(cells: CellSet) -> Side {
    Side { marks: cells.len(), has_line: masks::has_line(cells.0) }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let (marks, turn) = text::read_grid(text, 3, 3)?;
        Ok(Self::set_up(marks, turn)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_grid(f, self.marks().into_iter(), 3, self.turn())
    }
}

serde_as_text!(Board, "a position such as \"XO./.X./...\"");
