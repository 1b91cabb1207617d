//! The five built-in policies.

use crate::play::dice::Lean;
use crate::{Board, CellSet, Difficulty, Policy, Rule, Value, Weights, minimax};

impl Policy for Difficulty {
    fn weights(&self, board: &Board) -> Weights {
        let legal = board.legal_moves();
        let urgent = board.threats(board.turn()).or_else(board.threats(board.turn().opponent()));
        let (lean, favoured) = match self {
            Self::Random => (Lean::ALWAYS, legal),
            Self::Easy => (Lean::HALF, urgent.or_else(legal)),
            Self::Normal if !urgent.is_empty() => (Lean::ALWAYS, urgent),
            Self::Normal => (Lean::THREE_IN_FOUR, trickiest_best_moves(board)),
            Self::Hard => (Lean::ALWAYS, trickiest_best_moves(board)),
            Self::Rules => (Lean::ALWAYS, Rule::first_for(board).map_or(legal, |(_, cells)| cells)),
        };
        Weights::from_fn(|cell| {
            let weight = lean.weight(favoured.contains(cell), favoured.len(), legal.len());
            if legal.contains(cell) { weight } else { 0 }
        })
    }
}

/// The best moves that leave the opponent the most losing replies.
///
/// Where every move loses as fast, only blocks count: ignoring a threat looks like giving up.
fn trickiest_best_moves(board: &Board) -> CellSet {
    let losing_replies = |cell| {
        let replies = minimax::move_scores(&board.after_legal(cell));
        replies.filter(|(_, score)| score.value() == Value::Loss).count()
    };
    let best = minimax::best_moves(board);
    let wins = board.threats(board.turn());
    let best = wins.or_else(best & board.threats(board.turn().opponent())).or_else(best);
    let most = best.iter().map(losing_replies).max();
    best.filter(|cell| Some(losing_replies(cell)) == most)
}
