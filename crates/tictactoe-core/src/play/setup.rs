//! The checks that every game makes on a position that was set up rather than played.

use crate::text::default_turn;
use crate::{BoardError, Mark};

/// One side's part of a position.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub(crate) marks: usize,
    pub(crate) has_line: bool,
}

/// Checks that the sides took turns and stopped at a win, and gives the side to move.
pub(crate) fn check(x: Side, o: Side, turn: Option<Mark>) -> Result<Mark, BoardError> {
    if x.marks.abs_diff(o.marks) > 1 {
        return Err(BoardError::Counts { x: x.marks, o: o.marks });
    }
    if x.has_line && o.has_line {
        return Err(BoardError::TwoWinners);
    }
    let turn = turn.unwrap_or(default_turn(x.marks, o.marks));
    let (mover, waiter) = if turn == Mark::X { (x, o) } else { (o, x) };
    if mover.marks > waiter.marks {
        return Err(BoardError::WrongTurn { x: x.marks, o: o.marks, turn });
    }
    if mover.has_line {
        return Err(BoardError::PlayAfterWin { winner: turn });
    }
    Ok(turn)
}
