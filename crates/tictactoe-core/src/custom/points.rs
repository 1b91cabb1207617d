//! Scores as numbers, for the side to move. A win at ply p of a search is `WIN - p`, a draw is 0, and
//! a loss is the negative of the opponent's win.

use super::State;
use crate::{Outcome, Score, Value};

/// The longest line that a search follows.
pub(super) const MAX_PLIES: i32 = 1000;
pub(super) const WIN: i32 = 32_000;
/// Anything nearer to 0 is an estimate. A position's own bounds may add `MAX_PLIES` to its ply.
pub(super) const SLOWEST_WIN: i32 = WIN - 2 * MAX_PLIES;

/// The points of a game that has ended at this ply.
#[inline]
pub(super) fn of_outcome(state: &impl State, outcome: Outcome, ply: i32) -> i32 {
    match outcome.value_for(state.turn()) {
        Value::Win => WIN - ply,
        Value::Draw => 0,
        Value::Loss => ply - WIN,
    }
}

/// The points of a position at this ply, which has this score.
#[inline]
pub(super) fn of_score(score: Score, ply: i32) -> i32 {
    match score {
        Score::Win { plies } => WIN - ply - i32::from(plies).min(MAX_PLIES),
        Score::Draw => 0,
        Score::Loss { plies } => ply + i32::from(plies).min(MAX_PLIES) - WIN,
    }
}

/// The score of the root of a search, which has these exact points.
pub(super) const fn to_score(points: i32) -> Score {
    let plies = (WIN - points.abs()) as u16;
    match points {
        1.. => Score::Win { plies },
        0 => Score::Draw,
        _ => Score::Loss { plies },
    }
}

/// The same result, so many plies later.
#[inline]
pub(super) const fn delayed(points: i32, plies: i32) -> i32 {
    points - points.signum() * plies
}
