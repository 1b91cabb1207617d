//! From a position to its observation and mask, and back.

use std::cmp::Ordering;

use thiserror::Error;
use tictactoe_core::{BoardError, Mark};

use crate::notation::Grid;
use crate::rules::{Playable, dispatch};
use crate::{Board, Game, Variant};

/// Some numbers are not the observation of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ObservationError {
    /// A cell has other flags than those of a mark, or of none.
    #[error("each cell must be [0, 0], [1, 0] or [0, 1]")]
    Flags,
    /// It is how the side that has just moved sees it.
    #[error("the first plane has more marks than the second, and must be the side to move's")]
    Viewer,
    /// No game reaches it.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// Writes the observation as `viewer` sees it, and the side to move's mask. `mask` must be clear.
pub fn observe(game: &Game, viewer: Mark, planes: &mut [i8], mask: &mut [bool]) {
    dispatch!(AnyGame, &game.history, |history: P| {
        write::<P>(history, viewer, game.grid, planes, mask);
    });
}

pub(super) fn write<P: Playable>(
    game: &tictactoe_core::Game<P>,
    viewer: Mark,
    grid: Grid,
    planes: &mut [i8],
    mask: &mut [bool],
) {
    for (flags, mark) in planes.as_chunks_mut().0.iter_mut().zip(game.position().marks()) {
        *flags = [viewer, viewer.opponent()].map(|owner| i8::from(mark == Some(owner)));
    }
    for mv in game.legal_moves() {
        mask[super::action_of(P::from_core(mv, grid))] = true;
    }
}

/// The position that the side to move sees as `planes`. X is taken to have started.
pub fn board_of(variant: Variant, planes: &[i8]) -> Result<Board, ObservationError> {
    let (cells, _) = planes.as_chunks::<2>();
    let count = |flags| cells.iter().filter(|&&cell| cell == flags).count();
    let mover = match count([1, 0]).cmp(&count([0, 1])) {
        Ordering::Less => Mark::O,
        Ordering::Equal => Mark::X,
        Ordering::Greater => return Err(ObservationError::Viewer),
    };
    let marks = cells.iter().map(|flags| match flags {
        [0, 0] => Ok(None),
        [1, 0] => Ok(Some(mover)),
        [0, 1] => Ok(Some(mover.opponent())),
        _ => Err(ObservationError::Flags),
    });
    Ok(Board::from_marks(variant, &marks.collect::<Result<Vec<_>, _>>()?, Some(mover))?)
}
