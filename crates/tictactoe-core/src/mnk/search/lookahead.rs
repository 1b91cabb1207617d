//! The players' depth-limited search. It estimates, and proves nothing.

use super::Search;
use super::budget::Halted;
use super::layout::Layout;
use super::node::Node;
use crate::mnk::{Cell, CellSet};

/// How far and how sharply a player looks.
#[derive(Clone, Copy)]
pub(in crate::mnk) struct Sight {
    /// The moves to look ahead. Forced blocks are free.
    pub(in crate::mnk) plies: u8,
    pub(in crate::mnk) sees_forcing_wins: bool,
    /// How far behind the best a move may be and still be played, as a share of what one move gains.
    pub(in crate::mnk) tolerance: f32,
}

/// The most promising moves, with their scores from the deepest search that has finished.
pub(in crate::mnk) struct Ranking {
    sight: Sight,
    /// Only the first `len` count. They stay in the order that they had before any search.
    moves: [Candidate; FIRST_MOVES],
    len: usize,
    /// How far behind the best score a move may be and still be played.
    margin: f32,
    /// The depth of the next search.
    next_plies: u8,
    nodes_left: u64,
}

#[derive(Clone, Copy)]
struct Candidate {
    /// Its number in the layout.
    cell: usize,
    place: Cell,
    score: f32,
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
/// The shallowest search gets this many nodes even from a caller who stops it at once. That is
/// enough to make and to stop an open four.
const GUARANTEED_NODES: u64 = 64;

impl Ranking {
    /// Ranks the moves of the starting position by the worth of the lines through them.
    pub(super) fn new<const C: usize, const L: usize>(
        layout: &Layout<C, L>,
        sight: &Sight,
    ) -> Self {
        let open = layout.start.open;
        let gains = layout.gains(&layout.start, SHIFT);
        let mut moves = [Candidate { cell: 0, place: Cell::at(0, 0), score: 0.0 }; FIRST_MOVES];
        for (slot, cell) in moves.iter_mut().zip(gains.descending(open)) {
            *slot = Candidate { cell, place: layout.places[cell], score: gains[cell] };
        }
        Self {
            sight: *sight,
            moves,
            len: open.len().min(FIRST_MOVES),
            margin: moves[0].score * sight.tolerance,
            // Only every other depth is searched, since scores swing with the side that moves last.
            next_plies: 2 - sight.plies % 2,
            nodes_left: NODES_TIMES_CELLS / open.len().max(1) as u64,
        }
    }

    /// The best move that `accept`s, and any others that it does within the margin of that one.
    ///
    /// If that move loses it is the only one. Of equally slow losses it is the one on the most
    /// dangerous lines, so that a lost player still blocks.
    pub(in crate::mnk) fn leaders(&self, mut accept: impl FnMut(Cell) -> bool) -> CellSet {
        let mut order: [usize; FIRST_MOVES] = core::array::from_fn(|index| index);
        let score = |index: usize| self.moves[index].score;
        order[..self.len].sort_unstable_by(|&a, &b| score(b).total_cmp(&score(a)).then(a.cmp(&b)));

        let (mut leaders, mut floor) = (CellSet::EMPTY, f32::NEG_INFINITY);
        for Candidate { place, score, .. } in order[..self.len].iter().map(|&at| self.moves[at]) {
            if score >= floor && accept(place) {
                leaders.insert(place);
                floor =
                    if score < -WON / 2.0 { f32::INFINITY } else { floor.max(score - self.margin) };
            }
        }
        leaders
    }
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Iterative deepening, up to `plies`. A search that does not finish changes no score.
    pub(super) fn deepen_ranking(&mut self, ranking: &mut Ranking, plies: u8) {
        let (layout, started) = (self.layout, self.budget.nodes());
        self.budget.allow(ranking.nodes_left);
        if ranking.next_plies <= 2 {
            self.budget.postpone_poll(GUARANTEED_NODES);
        }
        while ranking.next_plies <= plies {
            let (mut deeper, below) = (ranking.moves, ranking.next_plies - 1);
            let scored = deeper[..ranking.len].iter_mut().try_for_each(|mv| {
                let next = layout.attacked(&layout.start, mv.cell).swapped();
                mv.score = -self.negamax(&next, &ranking.sight, below, -2.0 * WON, 2.0 * WON)?;
                Ok::<_, Halted>(())
            });
            ranking.moves = if scored.is_ok() { deeper } else { break };
            ranking.next_plies += 2;
        }
        ranking.nodes_left -= self.budget.nodes() - started;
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
