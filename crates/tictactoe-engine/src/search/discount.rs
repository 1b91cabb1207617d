//! Discounting a winning score for each move that leads to it.
//!
//! A player wants the surest win, however slow. A prover wants a small one, since it must answer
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
    use tictactoe_core::gomoku::{Board, Rules};

    use super::*;
    use crate::Engine;
    use crate::board::Position;
    use crate::search::score::INFINITY;

    #[test]
    fn an_undiscounted_score_is_the_evaluation_at_the_end_of_its_variation() {
        for moves in ["h8 h7", "h8 g7", "h8 h6", "h8 g6", "h8 h7 g7 f6"] {
            let mut board = Board::new(Rules::Freestyle);
            moves.split(' ').for_each(|name| board.play(name.parse().unwrap()).unwrap());
            let Engine { mut table, mut evaluators, tuning, .. } =
                Engine::for_proofs(1 << 20).unwrap();
            let (position, stop) = (Position::new(&board), &mut |_| false);
            let mut searcher =
                Searcher::new(position, &mut evaluators[0], table.as_it_is(), &tuning, stop);
            searcher.discounts = true;
            let mut roots = searcher.root_moves(&board);
            searcher.search_for_win(&mut roots, 3);
            let (best, undiscounted) = (&roots[0], searcher.undiscounted(&roots[0]));
            best.variation.iter().for_each(|&point| searcher.play(point));
            let sign = if searcher.position.turn() == board.turn() { 1 } else { -1 };
            let evaluation = sign * i32::from(searcher.evaluate().score);
            // Each discount rounds down.
            assert!(
                (0..8).contains(&(evaluation - undiscounted)),
                "{moves}: {evaluation} {undiscounted}"
            );
            assert!(best.score < undiscounted * 9 / 10);
        }
    }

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
