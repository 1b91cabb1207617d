//! From a position to its observation and mask, and back.

use std::cmp::Ordering;

use thiserror::Error;
use tictactoe_core::{BoardError, Mark};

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
        P::observe(history, viewer, game.grid, planes, mask);
    });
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

/// For each set of 3×3 cells, a flag for each cell.
static FLAGS: [[bool; 9]; 512] = {
    let (mut table, mut index) = ([[false; 9]; 512], 0);
    while index < 512 * 9 {
        table[index / 9][index % 9] = (index / 9) >> (index % 9) & 1 == 1;
        index += 1;
    }
    table
};

/// For each set of the first eight cells, their flags in every other byte.
static SPREAD: [u128; 256] = {
    let (mut table, mut cells) = ([0; 256], 1);
    while cells < 256 {
        table[cells] = table[cells / 2] << 16 | (cells % 2) as u128;
        cells += 1;
    }
    table
};

/// [`observe`] on 3×3, from tables.
#[inline]
pub(crate) fn observe_tictactoe(
    board: &tictactoe_core::Board,
    viewer: Mark,
    planes: &mut [i8],
    mask: &mut [bool],
) {
    let [own, other] = [viewer, viewer.opponent()].map(|mark| board.cells_of(mark).bits());
    let first_eight = SPREAD[usize::from(own % 256)] | SPREAD[usize::from(other % 256)] << 8;
    planes[16..18].copy_from_slice(&[(own / 256) as i8, (other / 256) as i8]);
    planes[..16].copy_from_slice(&first_eight.to_le_bytes().map(u8::cast_signed));
    mask[..9].copy_from_slice(&FLAGS[usize::from(board.legal_moves().bits() % 512)]);
}
