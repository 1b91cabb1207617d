//! Discounting a winning score for each move that leads to it.
//!
//! A player wants the surest win, however slow. A prover wants the smallest, since it must answer
//! every defence: a four leaves one, a three leaves a few, and a quiet move leaves dozens.

use super::score::{LEAST_WIN, MAX_EVALUATION, is_decisive};
use super::{RootMove, Searcher};
use crate::board::threat::{FIVE, FOUR, THREE, Threats};

const WHOLE: i32 = 256;

/// How many 256ths of a score are kept.
#[derive(Clone, Copy)]
pub struct Discount(i32);

impl Discount {
    /// For a move that makes these `threats`.
    pub fn of(threats: Threats) -> Self {
        Self(match threats {
            _ if threats & FOUR != 0 => 250,
            _ if threats & THREE != 0 => 238,
            _ => 208,
        })
    }

    pub fn apply(self, score: i32) -> i32 {
        if is_exempt(score) { score } else { score * self.0 / WHOLE }
    }

    /// The least score that is at least `score` after the discount.
    pub fn undo(self, score: i32) -> i32 {
        match is_exempt(score) {
            true => score,
            false => LEAST_WIN.min((score * WHOLE + self.0 - 1) / self.0),
        }
    }
}

impl Searcher<'_> {
    /// The score at the end of a move's variation, before any discount.
    pub fn undiscounted(&mut self, root: &RootMove) -> i32 {
        if !self.discounts || is_exempt(root.score) {
            return root.score;
        }
        let (mover, mut score) = (self.position.turn(), root.score);
        for &point in &root.variation {
            if self.position.turn() == mover && !self.position.has(mover.opponent(), FIVE) {
                score = Discount::of(self.position.threats(mover, point)).undo(score);
            }
            self.position.play(point);
        }
        root.variation.iter().for_each(|_| self.position.undo());
        score.min(MAX_EVALUATION)
    }
}

fn is_exempt(score: i32) -> bool {
    score <= 0 || is_decisive(score)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::score::INFINITY;

    #[test]
    fn undo_gives_the_least_score_that_reaches_a_bound() {
        for discount in [FOUR, THREE, 0].map(Discount::of) {
            for bound in -INFINITY..=INFINITY {
                let least = discount.undo(bound);
                assert!(discount.apply(least - 1) < bound && bound <= discount.apply(least));
            }
        }
    }
}
