//! A game on each line, as in `h8i9j10` or `1. h8 i9`.

use std::borrow::Cow;

use tictactoe_games::Board;

use super::error::RecordError;
use super::replay::{MAX_MOVES, Outcome, replay};
use crate::text::fold;
use crate::{Reader, moves};

/// Whether `line` is a list of moves that have letters, even if some of them are damaged.
pub(super) fn is_one(line: &str, reader: &Reader) -> bool {
    let is_move = |name: &&str| {
        let cell = name.split('-').next().unwrap_or_default().to_ascii_lowercase();
        matches!(
            cell.as_bytes(),
            [b'a'..=b't', b'1'..=b'9'] | [b'a'..=b't', b'1'..=b'2', b'0'..=b'9']
        )
    };
    let line = without_comment(line);
    let names = moves::names(&line);
    let count = names.iter().copied().filter(is_move).count();
    // A header that names every cell looks the same, but always has something between the names.
    let is_header = count >= reader.notation.size.cells()
        && line.trim().contains([' ', '\t', ',', ';'])
        && !line.contains(['-', '.']);
    names.first().is_some_and(is_move)
        && 2 * count > names.len()
        && !is_header
        && reader.notation.read(&line).is_err()
}

pub(super) fn read(line: u64, text: &str, reader: &Reader) -> Outcome {
    let variant = reader.notation.variant;
    let text = without_comment(text);
    let names = moves::names(&text);
    if names.len() > MAX_MOVES {
        return Err((line, RecordError::Damaged("it has over 10,000 moves")));
    }
    // Numbered games have one number each. A score sheet's later lines go on with a game.
    let number = text.trim_start().split_once('.').and_then(|(number, _)| number.parse().ok());
    if number.is_some_and(|n: u32| n > 1 && (names.len() <= 2 || text.matches('.').count() > 1)) {
        return Err((line, RecordError::Damaged("it goes on from above: put a game on one line")));
    }
    let moves = names
        .into_iter()
        .map(|name| (line, variant.parse_move(name).map_err(|why| (name.into(), why))));
    replay(line, reader.empty().unwrap_or(Board::new(variant)), moves)
}

fn without_comment(line: &str) -> Cow<'_, str> {
    fold(line.split(" #").next().unwrap_or_default())
}
