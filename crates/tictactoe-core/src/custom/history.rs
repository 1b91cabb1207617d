use thiserror::Error;

use super::State;

/// A game of any [`State`], with room for `N` moves. It checks each move, and can take it back.
///
/// ```
/// use tictactoe_core::Board;
/// use tictactoe_core::custom::{History, MoveError};
///
/// let (mut game, centre) = (History::<_, 9>::new(Board::new()), "5".parse()?);
/// game.play(centre)?;
/// assert_eq!(game.play(centre), Err(MoveError::Illegal));
/// assert_eq!((game.undo(), game.state()), (Some(centre), &Board::new()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct History<S: State, const N: usize> {
    start: S,
    state: S,
    /// Those that were played come first.
    moves: [Option<S::Move>; N],
}

/// Why a [`History`] refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is not among the position's moves.
    #[error("that move is not legal here")]
    Illegal,
    /// All its room is used.
    #[error("the history has no room for another move")]
    Full,
}

impl<S: State, const N: usize> History<S, N> {
    /// Begins a game at `start`.
    pub fn new(start: S) -> Self {
        Self { state: start.clone(), start, moves: [None; N] }
    }

    /// The position now.
    pub const fn state(&self) -> &S {
        &self.state
    }

    /// The moves played, first to last.
    pub fn moves(&self) -> impl Iterator<Item = S::Move> {
        self.moves.iter().map_while(|&mv| mv)
    }

    /// Plays a move for the side to move.
    ///
    /// # Errors
    /// If it cannot be played. The game stays as it was.
    pub fn play(&mut self, mv: S::Move) -> Result<(), MoveError> {
        if self.state.outcome().is_some() {
            return Err(MoveError::GameOver);
        } else if !self.state.moves().any(|legal| legal == mv) {
            return Err(MoveError::Illegal);
        }
        *self.moves.iter_mut().find(|place| place.is_none()).ok_or(MoveError::Full)? = Some(mv);
        self.state = self.state.after(mv);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<S::Move> {
        let last = self.moves.iter_mut().rev().find_map(Option::take)?;
        self.state = self.moves().fold(self.start.clone(), |state, mv| state.after(mv));
        Some(last)
    }
}
