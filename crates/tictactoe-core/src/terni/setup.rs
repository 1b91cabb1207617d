//! Boards from stones and from text, and back to text.

use core::fmt;

use super::board::STONES;
use super::{Board, Rules};
use crate::classic::masks::CENTRE;
use crate::classic::setup::{cells_by_mark, side};
use crate::play::setup;
use crate::text::{self, serde_as_text};
use crate::{BoardError, Mark, ParseBoardError};

impl Board {
    /// The position with these stones, in reading order, in a game that X started.
    ///
    /// With six stones down X is to move, unless X has just won.
    ///
    /// # Errors
    /// If no such game reaches it.
    pub fn from_marks(rules: Rules, marks: [Option<Mark>; 9]) -> Result<Self, BoardError> {
        Self::set_up(rules, marks, None)
    }

    /// The position with these stones and `turn` to move, whoever started.
    ///
    /// # Errors
    /// If no game reaches it.
    pub fn from_marks_and_turn(
        rules: Rules,
        marks: [Option<Mark>; 9],
        turn: Mark,
    ) -> Result<Self, BoardError> {
        Self::set_up(rules, marks, Some(turn))
    }

    /// Reads the text that `Display` writes.
    ///
    /// # Errors
    /// If the text is malformed, or no game reaches the position.
    pub fn parse(rules: Rules, text: &str) -> Result<Self, ParseBoardError> {
        let (marks, turn) = text::read_grid(text, 3, 3)?;
        Ok(Self::set_up(rules, marks, turn)?)
    }

    fn set_up(
        rules: Rules,
        marks: impl IntoIterator<Item = Option<Mark>>,
        turn: Option<Mark>,
    ) -> Result<Self, BoardError> {
        let cells = cells_by_mark(marks);
        let [x, o] = cells.map(side);
        for (mark, count) in [(Mark::X, x.marks), (Mark::O, o.marks)] {
            if count > STONES {
                return Err(BoardError::TooManyStones { mark, count });
            }
        }
        let turn = setup::check(x, o, turn.or(x.has_line.then_some(Mark::O)))?;
        let (mover, waiter) = (cells[turn as usize].0, cells[turn.opponent() as usize].0);
        let starter = if x.marks == o.marks { mover } else { waiter };
        if rules == Rules::SlideNoCentre && starter == CENTRE {
            return Err(BoardError::CentreBarred);
        }
        Ok(Self { rules, mover, waiter, turn })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_grid(f, self.marks().into_iter(), 3, self.turn)
    }
}

serde_as_text!(Board, "rules and a position, such as \"terni XO./OX./X.O\"", after rules);
