//! Moves, one at a time or in a list.

use thiserror::Error;
use tictactoe_core::{Game, ParseMoveError, PlayError, Position};

use crate::{Quoted, Readable, quote};

/// A move in a list cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("move {number}, {text}: {fault}")]
pub struct MovesError {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The move as it was written.
    pub text: Quoted,
    /// What is wrong with it.
    pub fault: MoveFault,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MoveFault {
    /// It is not how this game's moves are written.
    #[error(transparent)]
    Unreadable(#[from] ParseMoveError),
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] PlayError),
}

/// Reads one move as a person types it.
///
/// # Errors
/// If it is not a move of this game.
pub fn read_move<P: Position>(text: &str) -> Result<P::Move, ParseMoveError> {
    text.trim().parse()
}

/// Plays a list of moves: `5 1 9`, `[5, 1, 9]`, `519`, `h8h7i7` or `1-3`.
///
/// # Errors
/// At the first move that cannot be read or played. The game stays as it was.
pub fn play_moves<P: Readable>(game: &mut Game<P>, text: &str) -> Result<(), MovesError> {
    let mut played = Game::clone(game);
    for (index, word) in text.split([' ', ',']).filter(|word| !word.is_empty()).enumerate() {
        let mut play = || Ok(played.play(word.parse()?)?);
        play().map_err(|fault| MovesError { number: index + 1, text: quote(word), fault })?;
    }
    *game = played;
    Ok(())
}
