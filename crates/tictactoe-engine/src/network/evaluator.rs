//! Running the network on a position.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::block::{Pool, ZERO, add, max, min, saturating_add};
use super::cache::Cache;
use super::embedding::Embeddings;
use super::head::Hidden;
use super::{BLOCKS, Block, Evaluation, Features, HIDDEN, Network, REACH, ROUNDS, Ranked};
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

    /// A stone changes the relayed features of most cells, so nothing is kept from the last run.
    fn run(&mut self, position: &Position) {
        self.hash = Some(position.hash());
        let (embeddings, mover) = (self.network.embeddings(position.rules()), position.turn());
        dispatch!(self.simd, simd => {
            let (signals, slot_of) = (&mut *self.signals, &mut self.slot_of);
            slot_of.0.fill(0);
            position.list_cells_in_view(&mut self.cells);
            let (slots, mut pools) = (&mut self.slots[1..=self.cells.len()], [Pool::new(simd); BLOCKS]);
            for (&point, lines) in self.cells.iter().zip(&mut *self.lines) {
                for (line, shape) in lines.iter_mut().zip(position.shapes(point)) {
                    *line = embeddings.number(mover, shape);
                }
            }
            let cells = self.cells.iter().zip(&*self.lines);
            for (((&point, &[a, b, c, d]), features), slot) in cells.clone().zip(&mut *slots).zip(1..) {
                let [a, b, c, d] = [embeddings.get(a), embeddings.get(b), embeddings.get(c), embeddings.get(d)];
                let signal = clipped_sum([a.signal, b.signal, c.signal, d.signal]);
                let plain = clipped_sum([a.plain, b.plain, c.plain, d.plain]);
                (features.0[0], features.0[1], signals[point], slot_of[point]) = (plain, signal, signal, slot);
                pools[0].add(plain);
                pools[1].add(signal);
            }
            for round in 0..ROUNDS {
                let mut pool = Pool::new(simd);
                for ((&point, lines), features) in cells.clone().zip(&mut *slots) {
                    features.0[2 + round] = relayed(embeddings, round, signals, lines, point);
                    pool.add(features.0[2 + round]);
                }
                pools[2 + round] = pool;
                for (&point, features) in self.cells.iter().zip(&*slots) {
                    signals[point] = if round + 1 < ROUNDS { features.0[2 + round] } else { ZERO };
                }
            }
            (self.hidden, self.evaluation) = self.network.evaluate(simd, pools, position);
        });
    }
}

impl std::fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Evaluator").field("simd", &self.simd).finish_non_exhaustive()
    }
}

#[inline(always)]
fn relayed(
    embeddings: &Embeddings,
    round: usize,
    signals: &Grid<Block>,
    lines: &[u16; 4],
    point: Point,
) -> Block {
    // The clamp changes no cell of a board. With it, and constant offsets, no bound is checked.
    let first = point.index().clamp(MARGIN, POINTS - 1 - MARGIN) - MARGIN;
    let around = &signals.0[first..][..=2 * MARGIN];
    clipped_sum([
        along::<0>(&embeddings.get(lines[0]).relays[round], around),
        along::<1>(&embeddings.get(lines[1]).relays[round], around),
        along::<2>(&embeddings.get(lines[2]).relays[round], around),
        along::<3>(&embeddings.get(lines[3]).relays[round], around),
    ])
}

/// What one line relays to the cell in the middle of `around`.
#[inline(always)]
fn along<const DIRECTION: usize>([gate, base]: &[Block; 2], around: &[Block]) -> Block {
    let mut heard = ZERO;
    for distance in 1..REACH + 1 {
        let offset = distance * STEPS[DIRECTION] as usize;
        heard =
            saturating_add(heard, saturating_add(around[MARGIN - offset], around[MARGIN + offset]));
    }
    add(min(heard, *gate), *base)
}

#[inline(always)]
fn clipped_sum([a, b, c, d]: [Block; 4]) -> Block {
    max(saturating_add(saturating_add(a, b), saturating_add(c, d)), ZERO)
}
