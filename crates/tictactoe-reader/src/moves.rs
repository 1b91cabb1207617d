//! Moves, one at a time or in a list.

use thiserror::Error;
use tictactoe_games::{Game, Move, MoveError, Variant};

use crate::records::read::Parts;
use crate::text::fold;
use crate::{Quoted, quote};

/// A move in a list cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("move {number}, {text}: {fault}")]
pub struct MovesError {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The move as it was written.
    pub text: Quoted,
    /// What is wrong with it.
    pub fault: MoveError,
}

/// Reads one move as a person types it.
///
/// # Errors
/// If it is not a move of this game.
pub fn read_move(variant: Variant, text: &str) -> Result<Move, MoveError> {
    variant.parse_move(fold(text).trim())
}

/// Plays a list of moves: `5 1 9`, `[5, 1, 9]`, `519`, `h8h7i7`, `1. h8 h7`, `h8_h7` or `1-3`.
///
/// # Errors
/// At the first move that cannot be read or played. The game stays as it was.
pub fn play_moves(game: &mut Game, text: &str) -> Result<(), MovesError> {
    let mut played = game.clone();
    for (number, name) in (1..).zip(names(&fold(Parts::of(text).moves))) {
        played.play_named(name).map_err(|fault| MovesError { number, text: quote(name), fault })?;
    }
    *game = played;
    Ok(())
}

/// The name of each move in a list that has been folded.
pub(crate) fn names(text: &str) -> Vec<&str> {
    const GAPS: [char; 12] = [' ', '\t', '\n', ',', ';', '_', '[', ']', '(', ')', '"', '\''];
    let words = text.split(GAPS).map(without_number).filter(|word| !word.is_empty());
    match Vec::from_iter(words)[..] {
        [packed] => unpack(packed),
        // Among separate moves, `12` is a slip and not two moves.
        ref words => {
            let is_lettered = |word: &str| word.starts_with(|x: char| x.is_ascii_alphabetic());
            words
                .iter()
                .flat_map(|&word| if is_lettered(word) { unpack(word) } else { vec![word] })
                .collect()
        }
    }
}

/// A word without the `12.` that numbers it. `5.0` is not such a word.
fn without_number(word: &str) -> &str {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let numbered = word.split_once('.').filter(|(number, rest)| is_number(number) && *rest != "0");
    numbered.map_or(word, |(_, rest)| rest.trim_start_matches('.'))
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
