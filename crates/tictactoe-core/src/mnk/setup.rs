//! Boards from marks and from text, and back to text.

use core::fmt;

use super::{Board, CellSet, Line, Shape};
use crate::play::setup::{self, Side};
use crate::text::{self, serde_as_text};
use crate::{BoardError, Mark, ParseBoardError};

impl Board {
    /// The position with these marks, in reading order, in a game that X started.
    ///
    /// # Errors
    /// If there is not exactly one entry for each cell, or no such game reaches the position.
    pub fn from_marks(
        shape: Shape,
        marks: impl IntoIterator<Item = Option<Mark>>,
    ) -> Result<Self, BoardError> {
        Self::set_up(shape, &mut marks.into_iter(), None)
    }

    /// The position with these marks and `turn` to move, whoever started.
    ///
    /// # Errors
    /// If there is not exactly one entry for each cell, or no game reaches the position.
    pub fn from_marks_and_turn(
        shape: Shape,
        marks: impl IntoIterator<Item = Option<Mark>>,
        turn: Mark,
    ) -> Result<Self, BoardError> {
        Self::set_up(shape, &mut marks.into_iter(), Some(turn))
    }

    /// Reads the text that `Display` writes.
    ///
    /// # Errors
    /// If the text is malformed or of another shape, or no game reaches the position.
    pub fn parse(shape: Shape, text: &str) -> Result<Self, ParseBoardError> {
        let (mut marks, turn) = text::read_grid(text, shape.columns(), shape.rows())?;
        Ok(Self::set_up(shape, &mut marks, turn)?)
    }

    fn set_up(
        shape: Shape,
        marks: &mut dyn Iterator<Item = Option<Mark>>,
        turn: Option<Mark>,
    ) -> Result<Self, BoardError> {
        let (mut cells, mut found, expected) = ([CellSet::EMPTY; 2], 0, shape.cell_count());
        for mark in marks.take(expected + 1) {
            if let (Some(mark), Some(cell)) = (mark, shape.cell_at(found)) {
                cells[mark as usize].insert(cell);
            }
            found += 1;
        }
        if found != expected {
            return Err(BoardError::CellCount { expected, found });
        }

        let has_line = |marks| Line::within(marks, shape.k()).next().is_some();
        let [x, o] = cells.map(|marks| Side { marks: marks.len(), has_line: has_line(marks) });
        let turn = setup::check(x, o, turn)?;
        let winner = turn.opponent();
        let won = cells[winner as usize];
        if let Some(line) = Line::within(won, shape.k()).next()
            && line.cells().iter().all(|last| has_line(won - last.into()))
        {
            return Err(BoardError::NoLastMove { winner });
        }
        Ok(Self {
            shape,
            cells: cells.map(|marks| marks.0),
            mark_count: (x.marks + o.marks) as u16,
            turn,
            is_won: x.has_line || o.has_line,
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_grid(f, self.marks(), self.shape.columns(), self.turn)
    }
}

serde_as_text!(Board, "a shape and a position, such as \"4,2,3 XO../....\"", after shape);
