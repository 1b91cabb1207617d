//! The players' depth-limited search. It estimates, and proves nothing.

use super::Search;
use super::bits::{Bits, PerBit};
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
    moves: [Option<(Cell, f32)>; FIRST_MOVES],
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
const WON: f32 = 1e6;

impl Ranking {
    /// The best move that `accept`s, and any others that it does within the margin of that one.
    pub(in crate::mnk) fn leaders(&self, mut accept: impl FnMut(Cell) -> bool) -> CellSet {
        let (mut leaders, mut floor) = (CellSet::EMPTY, f32::NEG_INFINITY);
        for (cell, score) in self.moves.into_iter().flatten() {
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
        let gains = self.gains(start);
        let mut moves = [None; FIRST_MOVES];
        for (slot, cell) in moves.iter_mut().zip(gains.descending(start.open)) {
            *slot = Some((cell, gains[cell]));
        }
        let margin = moves[0].map_or(0.0, |(_, gain)| gain * sight.tolerance);

        self.budget.allow(NODES_TIMES_CELLS / start.open.len().max(1) as u64);
        // Only every other depth, since scores swing with the side that moves last.
        for plies in (0..sight.plies).rev().step_by(2).rev() {
            let mut deeper = moves;
            let scored = deeper.iter_mut().flatten().try_for_each(|(cell, score)| {
                let next = layout.attacked(start, *cell).swapped();
                *score = -self.negamax(&next, sight, plies, -2.0 * WON, 2.0 * WON)?;
                Ok::<_, Halted>(())
            });
            moves = if scored.is_ok() { deeper } else { break };
        }

        let mut moves = moves.map(|mv| mv.map(|(cell, score)| (layout.places[cell], score)));
        // Every move is distinct, so the order is the same on every platform.
        let order = |mv: &Option<(Cell, f32)>| {
            mv.map_or((f32::INFINITY, None), |(cell, score)| (-score, Some(cell)))
        };
        moves.sort_unstable_by(|a, b| {
            order(a).partial_cmp(&order(b)).unwrap_or(core::cmp::Ordering::Equal)
        });
        Ranking { moves, margin }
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
        let gains = self.gains(node);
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
        let total = |lines| self.layout.needs(lines, node.open).map(worth).sum::<f32>();
        TEMPO * total(node.attacker.lines) - total(node.defender.lines)
    }

    /// For each cell, the worth of both sides' lines through it.
    pub(super) fn gains(&self, node: &Node<C, L>) -> PerBit<f32, C> {
        let mut gains = PerBit::filled(0.0);
        for lines in [node.attacker.lines, node.defender.lines] {
            for needs in self.layout.needs(lines, node.open) {
                let worth = worth(needs);
                needs.iter().for_each(|cell| gains[cell] += worth);
            }
        }
        node.open.iter().for_each(|cell| gains[cell] *= self.layout.centrality[cell]);
        gains
    }
}

/// Each mark on a line multiplies its worth by four.
fn worth<const C: usize>(needs: Bits<C>) -> f32 {
    64.0 / (1_u64 << (2 * needs.len())) as f32
}
