//! Scores, for the side to move: 256 times the log odds of winning, or a distance to a five.

use super::MAX_PLY;

pub const INFINITY: i32 = 32_000;
const WIN: i32 = 31_000;
/// Every score from here up is a win that the search has seen to the end.
pub const LEAST_WIN: i32 = WIN - 4 * MAX_PLY as i32;
/// The network's scores are cut to this.
pub const MAX_EVALUATION: i32 = 6_000;

/// The score of making five `plies` from the root.
pub const fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}

pub const fn is_win(score: i32) -> bool {
    score >= LEAST_WIN
}

pub const fn is_loss(score: i32) -> bool {
    is_win(-score)
}

pub const fn is_decisive(score: i32) -> bool {
    is_win(score.abs())
}

/// The plies to the five in a decisive score.
pub const fn plies(score: i32) -> i32 {
    WIN - score.abs()
}

/// Moves the point from which a decisive score counts its plies, by `plies` towards the five.
pub const fn rebase(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

/// The expected result, from 0 to 1, where a draw is a half.
///
/// The exponential is taken by repeated squaring, since `exp` differs between platforms.
pub fn win_chance(score: i32) -> f64 {
    if is_decisive(score) {
        return f64::from(score > 0);
    }
    let odds_against = (0..20).fold(1.0 - f64::from(score) / f64::from(256 << 20), |x, _| x * x);
    1.0 / (1.0 + odds_against)
}
