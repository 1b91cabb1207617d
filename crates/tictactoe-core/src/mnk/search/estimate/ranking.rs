//! The moves of the root, ranked by iterative deepening.

use super::alpha_beta::{AlphaBeta, SHIFT, WON};
use crate::mnk::search::position::Layout;
use crate::mnk::search::prove::Search;
use crate::mnk::{Cell, CellSet};
use crate::search::Halted;

/// How deep a player searches, and how closely it follows the result.
#[derive(Clone, Copy, Debug)]
pub struct Lookahead {
    /// The moves to look ahead. Forced blocks are free.
    pub plies: u8,
    pub sees_forcing_wins: bool,
    /// How far behind the best a move may be and still be played, as a share of what one move gains.
    pub tolerance: f32,
}

/// The most promising moves, with their scores from the deepest search that has finished.
#[derive(Debug)]
pub struct Ranking {
    lookahead: Lookahead,
    /// Only the first `len` count. They stay in the order that they had before any search.
    moves: [Candidate; FIRST_MOVES],
    len: usize,
    /// How far behind the best score a move may be and still be played.
    margin: f32,
    /// The depth of the next search.
    next_plies: u8,
    nodes_left: u64,
}

#[derive(Clone, Copy, Debug)]
struct Candidate {
    /// Its number in the layout.
    cell: usize,
    place: Cell,
    score: f32,
}

/// How many moves of the root are tried.
const FIRST_MOVES: usize = 20;
/// A deeper look is abandoned when its nodes times the empty cells pass this.
const NODES_TIMES_CELLS: u64 = 6_000_000;
/// The shallowest search gets this many nodes even from a caller who stops it at once. That is
/// enough to make and to stop an open four.
const GUARANTEED_NODES: u64 = 64;

impl Ranking {
    /// Ranks the moves of the starting position by the worth of the lines through them.
    pub(crate) fn new<const C: usize, const L: usize>(
        layout: &Layout<C, L>,
        lookahead: &Lookahead,
    ) -> Self {
        let open = layout.start.open;
        let gains = layout.gains(&layout.start, SHIFT);
        let mut moves = [Candidate { cell: 0, place: Cell::at(0, 0), score: 0.0 }; FIRST_MOVES];
        for (slot, cell) in moves.iter_mut().zip(gains.descending(open)) {
            *slot = Candidate { cell, place: layout.places[cell], score: gains[cell] };
        }
        Self {
            lookahead: *lookahead,
            moves,
            len: open.len().min(FIRST_MOVES),
            margin: moves[0].score * lookahead.tolerance,
            // Only every other depth is searched, since scores swing with the side that moves last.
            next_plies: 2 - lookahead.plies % 2,
            nodes_left: NODES_TIMES_CELLS / open.len().max(1) as u64,
        }
    }

    /// The best move that `accept`s, and any others that it does within the margin of that one.
    ///
    /// If that move loses it is the only one. Of equally slow losses it is the one on the most
    /// dangerous lines, so that a lost player still blocks.
    pub(crate) fn leaders(&self, mut accept: impl FnMut(Cell) -> bool) -> CellSet {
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

    /// Iterative deepening, up to `plies`. A search that does not finish changes no score.
    pub(crate) fn deepen<const C: usize, const L: usize>(
        &mut self,
        search: &mut Search<C, L>,
        plies: u8,
    ) {
        let (layout, started) = (search.layout, search.budget.nodes());
        search.budget.allow(self.nodes_left);
        if self.next_plies <= 2 {
            search.budget.postpone_poll(GUARANTEED_NODES);
        }
        let mut tree = AlphaBeta { search, sees_forcing_wins: self.lookahead.sees_forcing_wins };
        while self.next_plies <= plies {
            let (mut deeper, below) = (self.moves, self.next_plies - 1);
            let scored = deeper[..self.len].iter_mut().try_for_each(|mv| {
                let next = layout.attacked(&layout.start, mv.cell).swapped();
                mv.score = -tree.negamax(&next, below, -2.0 * WON, 2.0 * WON)?;
                Ok::<_, Halted>(())
            });
            self.moves = if scored.is_ok() { deeper } else { break };
            self.next_plies += 2;
        }
        self.nodes_left -= search.budget.nodes() - started;
    }
}
