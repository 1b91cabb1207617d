//! From what a record says to a game.

use tictactoe_games::{Board, Forbidden, Game, Move, MoveError, PlayError, Variant};

use super::error::RecordError;
use crate::{Found, MovesError, Note, Reader, Size, quote};

/// More moves than any game can have, so that a record that has them is refused without being held.
pub(super) const MAX_MOVES: usize = 10_000;

/// A game, or the line at fault and why.
pub(crate) type Outcome = Result<Found, (u64, RecordError)>;

/// A move as a record gives it: its line, and its column and row from 0 at the top left.
pub(super) type Point = (u64, usize, usize);

/// Checks that a record of this size, and of these rules if it names them, is of the reader's game.
pub(super) fn check_game(
    reader: &Reader,
    size: Size,
    rules: Option<Variant>,
) -> Result<(), RecordError> {
    let expected = reader.notation.variant;
    let resized = |name: &str| format!("{name}:{}", size.columns).parse::<Variant>().ok();
    let same_rules = || resized(expected.to_string().split(':').next()?);
    let any_rules = || format!("{},{},5", size.columns, size.rows).parse().ok();
    let actual = match rules {
        Some(rules) if size == rules.size().into() => Some(rules),
        Some(rules) => {
            resized(&rules.to_string()).filter(|_| size.columns == size.rows).or_else(any_rules)
        }
        None if size == expected.size().into() => Some(expected),
        None => same_rules().filter(|_| size.columns == size.rows).or_else(any_rules),
    };
    let actual = actual.ok_or(RecordError::Size(size))?;
    if actual.is_same_game(&expected) { Ok(()) } else { Err(RecordError::OtherGame(actual.into())) }
}

pub(super) fn replay_points(line: u64, start: Board, points: &[Point]) -> Outcome {
    let variant = start.variant();
    let moves = points.iter().map(|&(line, column, row)| {
        let off_board = || {
            (
                format!("{},{}", column.wrapping_add(1), row.wrapping_add(1)),
                PlayError::OffBoard.into(),
            )
        };
        (line, variant.cell(column, row).ok_or_else(off_board))
    });
    replay(line, start, moves)
}

/// Plays each move, which comes with its line, and as its text and fault if it is unreadable.
///
/// A real game may end on a taken or forbidden cell, by which it was lost. That gets a note.
pub(super) fn replay(
    line: u64,
    start: Board,
    moves: impl ExactSizeIterator<Item = (u64, Result<Move, (String, MoveError)>)>,
) -> Outcome {
    let (mut game, last) = (Game::new(start), moves.len());
    for (number, (at, mv)) in (1..).zip(moves) {
        let played = mv.and_then(|mv| game.play(mv).map_err(|why| (mv.to_string(), why.into())));
        let Err((text, fault)) = played else { continue };
        let error = MovesError { number, text: quote(&text), fault };
        return match fault {
            MoveError::Illegal(why)
                if number == last && (why == PlayError::Taken || Forbidden::of(why).is_some()) =>
            {
                Ok(Found { line, game, notes: vec![Note::LastMove(error)] })
            }
            _ => Err((at, error.into())),
        };
    }
    Ok(Found { line, game, notes: Vec::new() })
}
