//! Running the network on a position.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i8x32, i8x64};

use super::block::{Pool, load};
use super::cache::Cache;
use super::embedding::Embeddings;
use super::head::Hidden;
use super::{BLOCKS, Block, Evaluation, Features, HIDDEN, Network, REACH, ROUNDS, Ranked, ZERO};
use crate::board::point::{POINTS, STEPS};
use crate::board::{Grid, Point, Position};

/// A slot of features for each cell of the largest board, and slot 0, which stays zero.
const SLOTS: usize = 512;
/// How far, in points, a signal can be from a cell that hears it.
const MARGIN: usize = REACH * STEPS[2] as usize;

/// It keeps the features of the position that it last ran on, and its answers for many before.
pub struct Evaluator {
    network: Arc<Network>,
    simd: Level,
    cache: Cache,
    /// Scratch space for move generation.
    moves: Vec<Point>,
    /// The hash of the position that the fields below describe.
    hash: Option<u64>,
    cells: Vec<Point>,
    /// For each of `cells`, the numbers of its lines' embeddings.
    lines: Box<[[u16; 4]; SLOTS]>,
    /// What the cells send in a round. It is zero between runs.
    signals: Box<Grid<Block>>,
    slot_of: Grid<u16>,
    slots: Box<[Features; SLOTS]>,
    hidden: Hidden,
    evaluation: Evaluation,
}

impl Evaluator {
    /// Its cache takes up to `bytes`.
    pub fn new(network: Arc<Network>, simd: Level, bytes: usize) -> Self {
        Self {
            network,
            simd,
            cache: Cache::new(bytes),
            moves: Vec::new(),
            hash: None,
            cells: Vec::new(),
            lines: crate::boxed([0; 4]),
            signals: Box::new(Grid::filled(ZERO)),
            slot_of: Grid::filled(0),
            slots: crate::boxed(Features([ZERO; BLOCKS])),
            hidden: [0; HIDDEN],
            evaluation: Evaluation::default(),
        }
    }

    /// Gets ready to be asked about the position that has this hash.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        self.cache.prefetch(hash);
    }

    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> Evaluation {
        self.cache.evaluation(position).unwrap_or_else(|| {
            self.run(position);
            self.cache.keep(position, self.evaluation, &[]);
            self.evaluation
        })
    }

    /// Fills `ranked` with the moves that are [worth searching](Position::list_moves).
    pub fn rank_moves(&mut self, position: &Position, ranked: &mut Vec<Ranked>) {
        if let Some(known) = self.cache.moves(position) {
            return known.clone_into(ranked);
        }
        position.list_moves(&mut self.moves);
        ranked.clear();
        ranked.extend(self.moves.iter().map(|&point| Ranked::new(0, point)));
        self.rank(position, ranked);
        self.cache.keep(position, self.evaluation, ranked);
    }

    /// Gives each of `moves` its policy logit.
    pub fn rank(&mut self, position: &Position, moves: &mut [Ranked]) {
        if self.hash != Some(position.hash()) {
            self.run(position);
        }
        let features = |point| &self.slots[usize::from(self.slot_of[point]) % SLOTS];
        dispatch!(self.simd, simd => self.network.rank(simd, &self.hidden, position, features, moves));
    }

    fn run(&mut self, position: &Position) {
        self.hash = Some(position.hash());
        dispatch!(self.simd, simd => self.run_with(simd, position));
    }

    /// A stone changes the relayed features of most cells, so nothing is kept from the last run.
    #[inline(always)]
    fn run_with<S: Simd>(&mut self, simd: S, position: &Position) {
        let (embeddings, mover) = (self.network.embeddings(position.rules()), position.turn());
        let (signals, slot_of) = (&mut *self.signals, &mut self.slot_of);
        slot_of.0.fill(0);
        position.list_cells_in_view(&mut self.cells);
        for (&point, lines) in self.cells.iter().zip(&mut *self.lines) {
            for (line, shape) in lines.iter_mut().zip(position.shapes(point)) {
                *line = embeddings.number(mover, shape);
            }
        }
        let (cells, slots) =
            (self.cells.iter().zip(&*self.lines), &mut self.slots[1..=self.cells.len()]);
        let mut pools = [Pool::new(simd); BLOCKS];
        for (((&point, lines), features), slot) in cells.clone().zip(&mut *slots).zip(1..) {
            let (plain, signal) = own(simd, embeddings, lines);
            (features.0[0], features.0[1]) = (*plain, *signal);
            (signals[point], slot_of[point]) = (*signal, slot);
            pools[0].add(plain);
            pools[1].add(signal);
        }
        for round in 0..ROUNDS {
            let mut pool = Pool::new(simd);
            for ((&point, lines), features) in cells.clone().zip(&mut *slots) {
                let block = relayed(simd, embeddings, round, signals, lines, point);
                features.0[2 + round] = *block;
                pool.add(block);
            }
            pools[2 + round] = pool;
            for (&point, features) in self.cells.iter().zip(&*slots) {
                signals[point] = if round + 1 < ROUNDS { features.0[2 + round] } else { ZERO };
            }
        }
        (self.hidden, self.evaluation) = self.network.evaluate(simd, pools, position);
    }
}

impl std::fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Evaluator").field("simd", &self.simd).finish_non_exhaustive()
    }
}

/// A cell's plain features and its signal.
#[inline(always)]
fn own<S: Simd>(simd: S, embeddings: &Embeddings, lines: &[u16; 4]) -> (i8x32<S>, i8x32<S>) {
    let mut terms = [i8x64::splat(simd, 0); 4];
    for (term, &line) in terms.iter_mut().zip(lines) {
        *term = i8x64::from_slice(simd, embeddings.get(line).own.as_flattened());
    }
    clipped_sum(terms).split()
}

#[inline(always)]
fn relayed<S: Simd>(
    simd: S,
    embeddings: &Embeddings,
    round: usize,
    signals: &Grid<Block>,
    lines: &[u16; 4],
    point: Point,
) -> i8x32<S> {
    // The clamp changes no cell of a board. With it, and constant offsets, no bound is checked.
    let first = point.index().clamp(MARGIN, POINTS - 1 - MARGIN) - MARGIN;
    let around = &signals.0[first..][..=2 * MARGIN];
    clipped_sum([
        along::<0, S>(simd, &embeddings.get(lines[0]).relays[round], around),
        along::<1, S>(simd, &embeddings.get(lines[1]).relays[round], around),
        along::<2, S>(simd, &embeddings.get(lines[2]).relays[round], around),
        along::<3, S>(simd, &embeddings.get(lines[3]).relays[round], around),
    ])
}

/// What one line relays to the cell in the middle of `around`.
#[inline(always)]
fn along<const DIRECTION: usize, S: Simd>(
    simd: S,
    [gate, base]: &[Block; 2],
    around: &[Block],
) -> i8x32<S> {
    let mut heard = load(simd, &ZERO);
    for distance in 1..REACH + 1 {
        let offset = distance * STEPS[DIRECTION] as usize;
        let pair = load(simd, &around[MARGIN - offset]).saturating_add(around[MARGIN + offset]);
        heard = heard.saturating_add(pair);
    }
    heard.min(load(simd, gate)) + load(simd, base)
}

#[inline(always)]
fn clipped_sum<S: Simd, V: SimdInt<S, Element = i8>>([a, b, c, d]: [V; 4]) -> V {
    a.saturating_add(b).saturating_add(c.saturating_add(d)).max(0)
}
