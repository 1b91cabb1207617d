//! Games as reinforcement learning sees them. This is internal to the Python package.
//!
//! An *action* is a move's place in [`Variant::all_moves`]. An *observation* has two flags for each
//! cell in reading order: whether it holds the viewer's mark, and whether the opponent's. A *mask*
//! has a flag for each action, which is set if that is legal.

mod batch;
mod grading;
mod observation;

use thiserror::Error;
use tictactoe_core::PlayError;

pub use batch::Batch;
pub use grading::{Policy, PolicyError, open_positions};
pub(crate) use observation::observe_tictactoe;
pub use observation::{ObservationError, board_of, observe};

use crate::{Game, Move, Variant};

/// An action cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ActionError {
    /// The game has no such action.
    #[error("this game's actions are 0 to {last}")]
    Range {
        /// The highest that it has.
        last: usize,
    },
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] PlayError),
}

/// How many actions a game has.
pub fn action_count(variant: Variant) -> usize {
    let grid = variant.grid();
    grid.cell_count().pow(if grid.has_shifts { 2 } else { 1 })
}

/// A move's action.
#[inline]
pub fn action_of(mv: Move) -> usize {
    let (cells, to) = (mv.grid.cell_count(), mv.target());
    mv.origin().map_or(to, |from| cells + from * (cells - 1) + to - usize::from(to > from))
}

/// An action's move, legal or not.
pub fn move_of(game: &Game, action: i64) -> Result<Move, ActionError> {
    let (grid, cells) = (game.grid, game.grid.cell_count());
    match usize::try_from(action) {
        Ok(cell) if cell < cells => Ok(grid.between(None, cell)),
        Ok(action) if grid.has_shifts && action < cells * cells => {
            let (from, place) = ((action - cells) / (cells - 1), (action - cells) % (cells - 1));
            Ok(grid.between(Some(from), place + usize::from(place >= from)))
        }
        _ => Err(ActionError::Range { last: action_count(game.variant()) - 1 }),
    }
}
