//! Games as reinforcement learning sees them. This is internal to the Python package.
//!
//! An *action* is a move's place in [`Variant::all_moves`]. An *observation* has two flags for each
//! cell in reading order: whether it holds the viewer's mark, and whether the opponent's. Where the
//! rules depend on more than the marks, further flags follow. A *mask* has a flag for each action, which is set if that is legal.

mod automaton;
mod batch;
mod grading;
mod observation;
mod players;
mod symmetry;

use std::fmt::Debug;

use thiserror::Error;
use tictactoe_core::{Mark, PlayError};

pub use grading::{Policy, PolicyError, open_positions};
pub use observation::{ObservationError, board_of, observe, plane_count};
pub use players::{NO_ACTION, choose, estimate};
pub use symmetry::{key, symmetries};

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

/// Games that begin again on the empty board when they end.
///
/// Each slice that a method takes has the part of one game after another.
pub trait Batch: Debug + Send + Sync {
    /// Plays an action in each game. `rewards` gets 1, 0 or -1 for the side that played it.
    ///
    /// # Errors
    /// With the index of the first game whose action cannot be played. No game has then changed.
    fn step(
        &mut self,
        actions: &[i64],
        rewards: &mut [f32],
        endings: &mut [bool],
    ) -> Result<(), (usize, ActionError)>;

    /// The same games in a form that can also be edited, or `None` if they are in it already.
    fn editable_copy(&self) -> Option<Result<Box<dyn Batch>, crate::Error>>;

    /// The batch itself, unless it needs an [`editable_copy`](Self::editable_copy).
    fn as_editable(&mut self) -> Option<&mut dyn Editable>;

    /// Copies of the games with these indices, each of which must be less than the count.
    fn gather(&self, indices: &[usize]) -> Result<Box<dyn Batch>, crate::Error>;

    /// How many games it has.
    fn count(&self) -> usize;

    /// Gives each open game a legal action, each as likely as another.
    fn choose_at_random(&self, seed: u64, actions: &mut [i64]);

    /// As [`game`](Self::game), but without the moves where the rules do not need them.
    fn position(&self, index: usize) -> Option<Game> {
        self.game(index)
    }

    /// Begins every game again.
    fn reset(&mut self);

    /// Writes each game as its side to move sees it. `masks` must be clear.
    fn observe(&self, planes: &mut [i8], masks: &mut [bool]);

    /// Each game's side to move.
    fn turns(&self) -> Vec<Mark>;

    /// A copy of one game, if there is one with this index.
    fn game(&self, index: usize) -> Option<Game>;
}

/// A batch whose games may be in any position, finished ones included.
pub trait Editable {
    /// Replaces a game. Both must be of one kind.
    fn set(&mut self, index: usize, game: &Game);

    /// As [`Batch::step`], for the games that `is_stepped` picks. Those that end stay so unless it `restarts`.
    fn step_some(
        &mut self,
        actions: &[i64],
        is_stepped: Option<&[bool]>,
        restarts: bool,
        rewards: &mut [f32],
        endings: &mut [bool],
    ) -> Result<(), (usize, ActionError)>;
}

impl dyn Batch {
    /// `count` new games.
    ///
    /// # Errors
    /// If there is not enough memory.
    pub fn new(variant: Variant, count: usize) -> Result<Box<Self>, crate::Error> {
        if crate::Board::new(variant).tictactoe().is_ok() {
            return Ok(Box::new(automaton::TicTacToes::new(count)));
        }
        batch::of_any_game(variant, count)
    }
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
