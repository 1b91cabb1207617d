//! What to play instead of a mistake.
//!
//! A move is *proved* better only if its own value is proved, and is higher. A move that is merely
//! not refuted may lose too, so it is never more than an estimate.

use tictactoe_core::Value;

use super::MoveReview;
use super::reviewer::{Reviewer, Standing};
use crate::analysis::{Analysis, MoveAnalysis};
use crate::error::Error;
use crate::game::Game;
use crate::notation::Move;

/// A fall in the engine's chance that makes a move a mistake.
const MISTAKE: f64 = 0.15;
/// A better line that wins for nobody is shown for this many plies.
const DRAWN_PLIES: usize = 6;

impl Reviewer<'_> {
    /// Fills in the better moves of `review`, if it is of a mistake.
    pub(super) fn add_better(
        &mut self,
        review: &mut MoveReview,
        game: &Game,
        before: &Standing,
        analysis: &Analysis,
    ) -> Result<(), Error> {
        review.better = proved(review, before, analysis, game.variant().is_solved());
        review.is_better_proved = !review.better.is_empty();
        if !review.is_better_proved {
            review.better.extend(estimated(review, before, analysis));
        }
        let engine = before.engine.as_ref().filter(|line| review.better.contains(&line.mv));
        if let Some(place) =
            review.better.iter().position(|&mv| engine.is_some_and(|it| it.mv == mv))
        {
            review.better[..=place].rotate_right(1);
        }

        let Some(&first) = review.better.first() else { return Ok(()) };
        let is_decided =
            review.is_better_proved && before.value.is_some_and(|it| it != Value::Draw);
        let mut rest = if is_decided { self.ending(game, first)? } else { Vec::new() };
        if rest.is_empty() {
            rest = match engine {
                Some(line) => line.variation[1..].to_vec(),
                None => self.continuation(game, first)?,
            };
        }
        review.better_line = [vec![first], rest].concat();
        Ok(())
    }

    /// How play might go on after `mv`: as the engine expects, or else by moves that keep the value.
    fn continuation(&mut self, game: &Game, mut mv: Move) -> Result<Vec<Move>, Error> {
        let (mut rest, mut moves) = (game.clone(), Vec::new());
        while moves.len() < DRAWN_PLIES && rest.play(mv).is_ok() {
            if let Some(line) = self.estimate(&rest)? {
                return Ok(line.variation);
            }
            let share = self.share(game, DRAWN_PLIES as u32);
            let Some(best) = self.solver.solve_within(&rest, &mut self.budget, share)?.best_move
            else {
                break;
            };
            moves.push(best);
            mv = best;
        }
        Ok(moves)
    }
}

/// The best of the moves that are proved to be worth more than the one played.
fn proved(
    review: &MoveReview,
    before: &Standing,
    analysis: &Analysis,
    is_solved: bool,
) -> Vec<Move> {
    let Some(played) = review.verdict.value else { return Vec::new() };
    let those = |keep: &dyn Fn(&MoveAnalysis) -> bool| {
        Vec::from_iter(analysis.moves.iter().filter(|other| keep(other)).map(|other| other.mv))
    };
    match before.value {
        // A solved game has each move's length, and missing a block is a mistake even when lost.
        Some(Value::Loss) if is_solved && matches!(review.verdict.plies, Some(1 | 2)) => {
            those(&|other| other.verdict.plies > review.verdict.plies)
        }
        Some(best) if best == played => Vec::new(),
        Some(best) => {
            let mut moves = those(&|other| other.rank == 0 && other.verdict.value == Some(best));
            moves.extend(before.proof.filter(|_| moves.is_empty()));
            moves
        }
        None => those(&|other| other.verdict.value > Some(played)),
    }
}

/// A move that looks better, and is not proved to be as bad.
fn estimated(review: &MoveReview, before: &Standing, analysis: &Analysis) -> Option<Move> {
    // Where the value is unknown, a move is best only if every other is proved to lose.
    let only_chance = analysis.best.first().copied().filter(|_| before.value.is_none());
    let fall = before.chance.zip(review.win_chance).map_or(0.0, |(before, after)| before - after);
    let preferred = before.proof.or(before.engine.as_ref().map(|line| line.mv));
    let candidate = only_chance.or(preferred.filter(|_| fall >= MISTAKE))?;
    let value = analysis.of_move(candidate).and_then(|it| it.verdict.value);
    let may_be_better =
        value.is_none_or(|value| value > review.verdict.value.unwrap_or(Value::Loss));
    (candidate != review.mv && may_be_better && before.value != Some(Value::Loss))
        .then_some(candidate)
}
