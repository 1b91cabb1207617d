//! The move that decided a game.

use tictactoe_core::{Mark, Value};

use super::{MoveReview, TurningPoint};
use crate::analysis::Verdict;

/// The engine's chance at which an unfinished game is taken to have a winner.
const WINNING: f64 = 0.85;
/// A side with this chance is still in the game, so a move that is proved to lose it is to blame.
const ALIVE: f64 = 0.05;

/// The side that has won or is winning, where the side to move has this value or this chance.
pub(super) fn leader(value: Option<Value>, chance: Option<f64>, turn: Mark) -> Option<Mark> {
    match (value, chance) {
        (Some(_), _) => Verdict { value, plies: None }.winner(turn),
        (None, Some(WINNING..)) => Some(turn),
        (None, chance) => chance.filter(|&chance| chance <= 1.0 - WINNING).map(|_| turn.opponent()),
    }
}

/// `moves`, and the mover's `chances` before each, run from the last move back to the first.
pub(super) fn find(
    moves: &[MoveReview],
    chances: &[Option<f64>],
    winner: Option<Mark>,
) -> Option<TurningPoint> {
    let point = |back: usize, is_proved| TurningPoint { number: moves.len() - back, is_proved };
    let Some(winner) = winner else {
        let gives_away = |it: &MoveReview| {
            it.before == Some(Value::Win) && it.verdict.value == Some(Value::Draw)
        };
        return moves.iter().position(gives_away).map(|back| point(back, true));
    };
    let open = moves.iter().zip(chances).enumerate();
    let mut open = open.filter(|(_, (it, _))| it.mark != winner && it.before != Some(Value::Loss));
    let (last, (review, chance)) = open.clone().next()?;
    let is_blunder =
        review.verdict.value == Some(Value::Loss) && chance.is_none_or(|it| it >= ALIVE);
    if review.before.is_some() || is_blunder {
        let is_proved = review.before.is_some() && review.verdict.value == Some(Value::Loss);
        return Some(point(last, is_proved));
    }
    // The steepest fall since the loser last stood at least even.
    let (mut steepest, mut most) = (last, 0.0);
    open.any(|(back, (review, before))| {
        let (before, after) = (before.unwrap_or(0.0), review.win_chance.unwrap_or(0.0));
        if before - after > most {
            (steepest, most) = (back, before - after);
        }
        before >= 0.5
    });
    Some(point(steepest, false))
}
