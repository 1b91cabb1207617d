//! The players' depth-limited search. It estimates, and proves nothing.

use super::Search;
use super::budget::Halted;
use super::node::Node;
use crate::mnk::{Cell, CellSet};

/// How far and how sharply a player looks.
pub(in crate::mnk) struct Sight {
    /// The moves to look ahead. Forced blocks are free.
    pub(in crate::mnk) plies: u8,
    pub(in crate::mnk) sees_forcing_wins: bool,
    /// How far behind the best a move may be and still be played, as a share of what one move gains.
    pub(in crate::mnk) tolerance: f32,
}

/// The most promising moves with their scores, the best first.
pub(in crate::mnk) struct Ranking {
    moves: [(Cell, f32); FIRST_MOVES],
    len: usize,
    margin: f32,
}

/// How many moves are tried in the position itself, and in those below it.
const FIRST_MOVES: usize = 20;
const LATER_MOVES: usize = 7;
/// A deeper look is abandoned when its nodes times the empty cells pass this.
const NODES_TIMES_CELLS: u64 = 6_000_000;
/// How much more the lines of the side to move are worth.
const TEMPO: f32 = 1.5;
/// Far above any estimate, yet small enough that `f32` tells a win now from a win later.
const WON: f32 = 1e4;
/// Each mark on a line multiplies its worth by four.
const SHIFT: u32 = 2;

impl Ranking {
    /// The best move that `accept`s, and any others that it does within the margin of that one.
    pub(in crate::mnk) fn leaders(&self, mut accept: impl FnMut(Cell) -> bool) -> CellSet {
        let (mut leaders, mut floor) = (CellSet::EMPTY, f32::NEG_INFINITY);
        for (cell, score) in self.moves.into_iter().take(self.len) {
            if score >= floor && accept(cell) {
                leaders.insert(cell);
                floor = floor.max(score - self.margin);
            }
        }
        leaders
    }
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Ranks the moves of the starting position, in which neither side has a threat.
    pub(super) fn rank_moves(&mut self, sight: &Sight) -> Ranking {
        let (layout, start) = (self.layout, &self.layout.start);
        let gains = layout.gains(start, SHIFT);
        let (mut moves, len) = ([(0, 0.0); FIRST_MOVES], start.open.len().min(FIRST_MOVES));
        for (slot, cell) in moves.iter_mut().zip(gains.descending(start.open)) {
            *slot = (cell, gains[cell]);
        }
        let margin = moves[0].1 * sight.tolerance;

        self.budget.allow(NODES_TIMES_CELLS / start.open.len().max(1) as u64);
        // Only every other depth, since scores swing with the side that moves last.
        for plies in (0..sight.plies).rev().step_by(2).rev() {
            let mut deeper = moves;
            let scored = deeper[..len].iter_mut().try_for_each(|(cell, score)| {
                let next = layout.attacked(start, *cell).swapped();
                *score = -self.negamax(&next, sight, plies, -2.0 * WON, 2.0 * WON)?;
                Ok::<_, Halted>(())
            });
            moves = if scored.is_ok() { deeper } else { break };
        }

        moves[..len].sort_unstable_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
        Ranking { moves: moves.map(|(cell, score)| (layout.places[cell], score)), len, margin }
    }

    /// The score for the attacker, who is to move, or a bound on it outside `alpha..beta`.
    fn negamax(
        &mut self,
        node: &Node<C, L>,
        sight: &Sight,
        plies: u8,
        mut alpha: f32,
        beta: f32,
    ) -> Result<f32, Halted> {
        self.budget.spend()?;
        let layout = self.layout;
        let won = WON + node.open.len() as f32;
        if !layout.threats(&node.attacker, node.open).is_empty() {
            return Ok(won);
        }
        if let Some(block) = layout.threats(&node.defender, node.open).lowest() {
            let next = layout.attacked(node, block).swapped();
            return Ok(-self.negamax(&next, sight, plies, -beta, -alpha)?);
        }
        if sight.sees_forcing_wins && self.forcing_win(node)?.is_some() {
            return Ok(won - 2.0);
        }
        let live = layout.cells_on(node.attacker.lines | node.defender.lines, node.open);
        if plies == 0 || live.is_empty() {
            return Ok(self.estimate(node));
        }
        let gains = layout.gains(node, SHIFT);
        for cell in gains.descending(live).take(LATER_MOVES) {
            let next = layout.attacked(node, cell).swapped();
            alpha = alpha.max(-self.negamax(&next, sight, plies - 1, -beta, -alpha)?);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
    }

    /// The evaluation function: what the mover's lines are worth, less the opponent's.
    fn estimate(&self, node: &Node<C, L>) -> f32 {
        let total = |lines| self.layout.potential(lines, node.open, SHIFT);
        TEMPO * total(node.attacker.lines) - total(node.defender.lines)
    }
}
