//! Moves, one at a time or in a list.

use thiserror::Error;
use tictactoe_core::{Game, ParseMoveError, PlayError, Position};

use crate::text::fold;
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
    fold(text).trim().parse()
}

/// Plays a list of moves: `5 1 9`, `[5, 1, 9]`, `519`, `h8h7i7` or `1-3`.
///
/// # Errors
/// At the first move that cannot be read or played. The game stays as it was.
pub fn play_moves<P: Readable>(game: &mut Game<P>, text: &str) -> Result<(), MovesError> {
    const GAPS: [char; 11] = [' ', '\t', '\n', ',', ';', '[', ']', '(', ')', '"', '\''];
    let mut played = Game::clone(game);
    let text = fold(text);
    let words: Vec<&str> = text.split(GAPS).filter(|word| !word.is_empty()).collect();
    let moves = match words[..] {
        [packed] => unpack(packed),
        // Among separate moves, `12` is a slip and not two moves.
        _ => words,
    };
    for (number, text) in (1..).zip(moves) {
        let mut play = || Ok(played.play(text.parse()?)?);
        play().map_err(|fault| MovesError { number, text: quote(text), fault })?;
    }
    *game = played;
    Ok(())
}

/// Splits moves that have nothing between them. What is no move stays whole, to be quoted.
fn unpack(mut text: &str) -> Vec<&str> {
    let mut moves = Vec::new();
    while !text.is_empty() {
        let bytes = text.as_bytes();
        let length = match cell_length(bytes) {
            Some(from) if bytes.get(from) == Some(&b'-') => {
                cell_length(&bytes[from + 1..]).map(|to| from + 1 + to)
            }
            length => length,
        };
        let first;
        (first, text) = text.split_at(length.unwrap_or(text.len()));
        moves.push(first);
    }
    moves
}

/// The length of the digit, or the letter and number, that `text` begins with.
fn cell_length(text: &[u8]) -> Option<usize> {
    match text {
        [b'0'..=b'9', ..] => Some(1),
        [letter, rest @ ..] if letter.is_ascii_alphabetic() => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            (digits > 0).then_some(1 + digits)
        }
        _ => None,
    }
}
