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
    #[error("each cell must be [0, 0], [1, 0] or [0, 1], with 0 or 1 in any further plane")]
    Flags,
    /// It is how the side that has just moved sees it.
    #[error("the first plane has more marks than the second, and must be the side to move's")]
    Viewer,
    /// What it says beside the marks cannot be so.
    #[error("the planes after the first two do not fit the marks")]
    Extras,
    /// No game reaches it.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// How many flags each cell has.
pub fn plane_count(variant: Variant) -> usize {
    2 + dispatch!(AnyBoard, variant.empty, |_: P| P::EXTRA_PLANES)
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
    for (flags, mark) in planes.chunks_exact_mut(2 + P::EXTRA_PLANES).zip(game.position().marks()) {
        flags[..2].copy_from_slice(
            &[viewer, viewer.opponent()].map(|owner| i8::from(mark == Some(owner))),
        );
    }
    for (flags, extra) in planes.chunks_exact_mut(2 + P::EXTRA_PLANES).zip(game.position().extras())
    {
        for (bit, flag) in flags[2..].iter_mut().enumerate() {
            *flag = i8::from(extra >> bit & 1 == 1);
        }
    }
    for mv in game.legal_moves() {
        mask[super::action_of(P::from_core(mv, grid))] = true;
    }
}

/// The position that the side to move sees as `planes`. X is taken to have started.
pub fn board_of(variant: Variant, planes: &[i8]) -> Result<Board, ObservationError> {
    let cells = planes.chunks_exact(plane_count(variant));
    let count = |flags: [i8; 2]| cells.clone().filter(|cell| cell[..2] == flags).count();
    let mover = match count([1, 0]).cmp(&count([0, 1])) {
        Ordering::Less => Mark::O,
        Ordering::Equal => Mark::X,
        Ordering::Greater => return Err(ObservationError::Viewer),
    };
    let marks = cells.clone().map(|flags| match flags[..2] {
        _ if flags.iter().any(|flag| !matches!(flag, 0 | 1)) => Err(ObservationError::Flags),
        [0, 0] => Ok(None),
        [1, 0] => Ok(Some(mover)),
        [0, 1] => Ok(Some(mover.opponent())),
        _ => Err(ObservationError::Flags),
    });
    let marks = marks.collect::<Result<Vec<_>, _>>()?;
    let extra =
        |flags: &[i8]| flags[2..].iter().rev().fold(0, |bits, &flag| bits << 1 | flag as u8);
    let extras = Vec::from_iter(cells.map(extra));
    let position =
        dispatch!(AnyBoard, variant.empty, |game| game.with_extras(&marks, mover, &extras)?);
    let found = dispatch!(AnyBoard, &position, |board| board.extras());
    let fits = found.iter().zip(&extras).all(|(found, given)| found == given);
    fits.then_some(Board { position, rows: variant.rows }).ok_or(ObservationError::Extras)
}
