//! The levels of a relative.

use tictactoe_core::{Game, Outcome, Position};

use super::Relative;
use crate::level::Level;
use crate::limits::Stop;
use crate::strength::{below, scramble};

/// What a search for a move is given.
pub(crate) struct Thought<'a> {
    /// `Normal`, `Hard` or `Master`. The last goes on until it is stopped.
    pub level: Level,
    pub seed: u64,
    pub expected_nodes: u64,
    pub stop: Stop<'a>,
}

pub(crate) struct Bot {
    level: Level,
    /// The source of its next choice.
    bits: u64,
    pub expected_nodes: u64,
}

impl Bot {
    pub fn new(level: Level, seed: u64) -> Self {
        let level = if level == Level::Expert { Level::Hard } else { level };
        Self { level, bits: scramble(seed), expected_nodes: u64::MAX }
    }

    pub fn choose<P: Relative>(&mut self, game: &Game<P>, stop: Stop<'_>) -> Option<P::Move> {
        let moves = self.favoured(game, stop);
        self.bits = scramble(self.bits.wrapping_add(0x9e37_79b9_7f4a_7c15));
        let strays = self.level == Level::Easy && self.bits.is_multiple_of(2);
        let moves = if strays { Vec::from_iter(game.legal_moves()) } else { moves };
        moves.get(below(self.bits, moves.len())).copied()
    }

    pub fn choices<P: Relative>(&self, game: &Game<P>, stop: Stop<'_>) -> Vec<(P::Move, f64)> {
        let (favoured, legal) = (self.favoured(game, stop), game.legal_moves().into_iter());
        let straying = if self.level == Level::Easy { 0.5 } else { 0.0 };
        let (least, more) =
            (straying / legal.len() as f64, (1.0 - straying) / favoured.len() as f64);
        let chances = legal.map(|mv| (mv, least + if favoured.contains(&mv) { more } else { 0.0 }));
        chances.filter(|&(_, chance)| chance > 0.0).collect()
    }

    /// The moves that it picks from, unless it strays.
    fn favoured<P: Relative>(&self, game: &Game<P>, stop: Stop<'_>) -> Vec<P::Move> {
        if self.level == Level::Random {
            return Vec::from_iter(game.legal_moves());
        }
        let careful = careful_moves(game.position());
        match (self.level, P::table()) {
            (Level::Easy, _) | (Level::Normal, Some(_)) => careful,
            (_, Some(table)) => best_of(table.move_scores(game)),
            _ if careful.len() == 1 => careful,
            (level, None) => {
                let mut moves = game.position().think(Thought {
                    level,
                    seed: self.bits,
                    expected_nodes: self.expected_nodes,
                    stop,
                });
                // A search that was stopped at once may have overlooked a win or a block.
                moves.retain(|mv| careful.contains(mv));
                if moves.is_empty() { careful } else { moves }
            }
        }
    }
}

/// The moves that win at once, or else those that put off a loss for longest, up to two plies.
fn careful_moves<P: Position>(position: &P) -> Vec<P::Move> {
    let (win, loss) = (Outcome::Win(position.turn()), Outcome::Win(position.turn().opponent()));
    let standing = |next: P| match next.outcome() {
        Some(outcome) if outcome == win => 3,
        Some(outcome) if outcome == loss => 0,
        _ if next.children().any(|(_, last)| last.outcome() == Some(loss)) => 1,
        _ => 2,
    };
    best_of(position.children().map(|(mv, next)| (mv, standing(next))).collect())
}

fn best_of<M, S: Ord + Copy>(moves: Vec<(M, S)>) -> Vec<M> {
    let best = moves.iter().map(|&(_, score)| score).max();
    moves.into_iter().filter(|&(_, score)| Some(score) == best).map(|(mv, _)| mv).collect()
}
