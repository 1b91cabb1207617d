//! Move ordering: the network's policy, corrected by the history and killer heuristics.

use super::{MAX_PLY, PLY, Searcher};
use crate::board::{Grid, Point};
use crate::network::{NAT, Ranked};

/// History scores stay within this of 0.
const HISTORY_LIMIT: i32 = 1 << 13;

/// `65536 × exp(-gap / NAT)`, for each gap between two logits that leaves anything.
const ODDS: [u32; 8 * NAT as usize] = {
    let (mut table, mut odds, mut gap) = ([0; 8 * NAT as usize], 65536.0, 0);
    while gap < table.len() {
        table[gap] = odds as u32;
        odds *= 0.969_233_234_476_344;
        gap += 1;
    }
    table
};

/// What this search has learnt of which moves cause cutoffs.
#[derive(Debug)]
pub struct History {
    scores: [Grid<i16>; 2],
    killers: [Point; MAX_PLY],
}

impl History {
    pub fn new() -> Self {
        Self { scores: [Grid::filled(0), Grid::filled(0)], killers: [Point::NONE; MAX_PLY] }
    }
}

/// Hands out a node's moves, likeliest first. Most nodes need few, so it sorts no more than it must.
#[derive(Debug, Default)]
pub struct Picker {
    moves: Vec<Ranked>,
    /// The logarithm of the sum of all the moves' odds.
    normaliser: i32,
    /// How many are handed out, and how many at the front are in order.
    taken: usize,
    sorted: usize,
}

impl Picker {
    /// The next move and its surprise, unless that is more than `limit`.
    #[inline(always)]
    pub fn next(&mut self, limit: i32) -> Option<(Point, i32)> {
        let least = self.normaliser - limit;
        if self.taken == self.sorted {
            for index in self.sorted..self.moves.len() {
                if self.moves[index].logit() >= least {
                    self.moves.swap(index, self.sorted);
                    self.sorted += 1;
                }
            }
            self.moves[self.taken..self.sorted].sort_unstable_by(|a, b| b.cmp(a));
        }
        let next =
            self.moves[..self.sorted].get(self.taken).filter(|next| next.logit() >= least)?;
        self.taken += 1;
        Some((next.point(), self.normaliser - next.logit()))
    }

    /// The moves handed out so far.
    fn tried(&self) -> impl Iterator<Item = Point> {
        self.moves[..self.taken].iter().map(|ranked| ranked.point())
    }

    pub fn clear(&mut self) {
        self.moves.clear();
        (self.taken, self.sorted) = (0, 0);
    }
}

impl Searcher<'_> {
    /// Fills the picker of `ply` with the moves that are worth searching.
    pub(super) fn order_moves(&mut self, ply: usize) {
        self.pickers[ply].clear();
        self.evaluator.rank_moves(&self.position, &mut self.pickers[ply].moves);
        self.correct_order(ply);
    }

    /// Fills the root's picker with `moves`.
    pub(super) fn order_root_moves(&mut self, moves: &[Point]) {
        self.pickers[0].clear();
        self.pickers[0].moves.extend(moves.iter().map(|&point| Ranked::new(0, point)));
        self.evaluator.rank(&self.position, &mut self.pickers[0].moves);
        self.correct_order(0);
    }

    /// Adds the history and the killer to the logits, and finds their normaliser.
    fn correct_order(&mut self, ply: usize) {
        let picker = &mut self.pickers[ply];
        let scores = &self.history.scores[self.position.turn() as usize];
        let (killer, mut top) = (self.history.killers[ply], i32::MIN / 2);
        for ranked in &mut picker.moves {
            let point = ranked.point();
            let logit = ranked.logit()
                + i32::from(scores[point]) * self.tuning.history_weight / HISTORY_LIMIT
                + i32::from(point == killer) * self.tuning.killer_weight;
            (*ranked, top) = (Ranked::new(logit, point), top.max(logit));
        }
        let odds = |ranked: &Ranked| ODDS[((top - ranked.logit()) as usize).min(ODDS.len() - 1)];
        let total: u32 = picker.moves.iter().map(odds).sum();
        let top_chance = ((1 << 32) / u64::from(total.max(1))) as u32;
        picker.normaliser = top + ODDS.partition_point(|&odds| odds > top_chance) as i32;
    }

    /// Rewards the move that caused a cutoff, at the cost of those that were tried before it.
    pub(super) fn note_cutoff(&mut self, best: Point, depth: i32, ply: usize) {
        let bonus = (depth * 256 / PLY).min(HISTORY_LIMIT / 4);
        let scores = &mut self.history.scores[self.position.turn() as usize];
        let mut add = |point: Point, amount: i32| {
            let score = i32::from(scores[point]);
            scores[point] = (score + amount - score * amount.abs() / HISTORY_LIMIT) as i16;
        };
        add(best, bonus);
        for point in self.pickers[ply].tried().filter(|&point| point != best) {
            add(point, -bonus / 2);
        }
        self.history.killers[ply] = best;
    }
}
