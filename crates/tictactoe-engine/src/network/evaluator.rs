//! Running the network on a position.

use std::array;
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::block::{Sums, ZERO, add, max, min, saturating_add};
use super::embedding::{Embedding, Embeddings};
use super::head::{Hidden, Ranked};
use super::{Block, GROUP, HIDDEN, Network, REACH, Total};
use crate::board::point::{POINTS, STEPS};
use crate::board::{Grid, Point, Position};

/// A slot of features for each cell of the largest board, and slot 0, which stays zero.
const SLOTS: usize = 512;
/// The scores that are remembered.
const SCORES: usize = 1 << 14;
/// How far, in points, a signal can be from a cell that hears it.
const MARGIN: usize = REACH * STEPS[2] as usize;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Features([Block; 3]);

/// It keeps the features of the position that it last ran on, and the scores of many before.
#[derive(Debug)]
pub struct Evaluator {
    network: Arc<Network>,
    simd: Level,
    /// A score in the low 16 bits, and the rest of its position's hash above them.
    scores: Box<[u64; SCORES]>,
    /// The hash of the position that the fields below describe.
    hash: Option<u64>,
    cells: Vec<Point>,
    signals: Box<Grid<Block>>,
    slot_of: Grid<u16>,
    slots: Box<[Features; SLOTS]>,
    hidden: Hidden,
}

impl Evaluator {
    pub fn new(network: Arc<Network>, simd: Level) -> Self {
        Self {
            network,
            simd,
            scores: crate::boxed(0),
            hash: None,
            cells: Vec::new(),
            signals: Box::new(Grid::filled(ZERO)),
            slot_of: Grid::filled(0),
            slots: crate::boxed(Features([ZERO; 3])),
            hidden: [0; HIDDEN],
        }
    }

    /// The score for the side to move.
    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i16 {
        let (index, check) = (position.hash() as usize % SCORES, position.hash() >> 16);
        if self.scores[index] >> 16 != check {
            self.scores[index] = check << 16 | u64::from(self.run(position).cast_unsigned());
        }
        self.scores[index] as i16
    }

    /// Gives each of `moves` its policy logit.
    pub fn rank(&mut self, position: &Position, moves: &[Point], ranked: &mut Vec<Ranked>) {
        if self.hash != Some(position.hash()) {
            self.run(position);
        }
        ranked.clear();
        ranked.resize(moves.len(), Ranked::default());
        dispatch!(self.simd, _simd => {
            let policy = self.network.head.policy(&self.hidden, position);
            for (ranked, &point) in ranked.iter_mut().zip(moves) {
                let features = &self.slots[self.slot_of[point] as usize % SLOTS];
                *ranked = Ranked::new(policy.logit(position, point, features.0.as_flattened()), point);
            }
        });
    }

    /// A stone changes the relayed features of most cells, so nothing is kept from the last run.
    fn run(&mut self, position: &Position) -> i16 {
        self.hash = Some(position.hash());
        dispatch!(self.simd, _simd => {
            for &point in &self.cells {
                (self.signals[point], self.slot_of[point]) = (ZERO, 0);
            }
            position.list_cells_in_view(&mut self.cells);
            let embeddings = self.network.embeddings(position.rules());
            let slots = &mut self.slots[1..=self.cells.len()];
            for ((&point, features), slot) in self.cells.iter().zip(&mut *slots).zip(1..) {
                let [a, b, c, d] = position.shapes(point);
                let [a, b, c, d] = [&embeddings[a], &embeddings[b], &embeddings[c], &embeddings[d]];
                let signal = clipped_sum([a.signal, b.signal, c.signal, d.signal]);
                features.0[1] = clipped_sum([a.plain, b.plain, c.plain, d.plain]);
                (features.0[0], self.signals[point], self.slot_of[point]) = (signal, signal, slot);
            }
            for (&point, features) in self.cells.iter().zip(&mut *slots) {
                features.0[2] = relayed(embeddings, &self.signals, position.shapes(point), point);
            }
            let score;
            (self.hidden, score) = self.network.head.evaluate(&total(slots), position);
            score
        })
    }
}

#[inline(always)]
fn relayed(
    embeddings: &Embeddings,
    signals: &Grid<Block>,
    shapes: [usize; 4],
    point: Point,
) -> Block {
    // The clamp changes no cell of a board. With it, and constant offsets, no bound is checked.
    let first = point.index().clamp(MARGIN, POINTS - 1 - MARGIN) - MARGIN;
    let around = &signals.0[first..][..=2 * MARGIN];
    clipped_sum([
        along::<0>(&embeddings[shapes[0]], around),
        along::<1>(&embeddings[shapes[1]], around),
        along::<2>(&embeddings[shapes[2]], around),
        along::<3>(&embeddings[shapes[3]], around),
    ])
}

/// What one line relays to the cell in the middle of `around`.
#[inline(always)]
fn along<const DIRECTION: usize>(line: &Embedding, around: &[Block]) -> Block {
    let mut heard = ZERO;
    for distance in 1..REACH + 1 {
        let offset = distance * STEPS[DIRECTION] as usize;
        heard =
            saturating_add(heard, saturating_add(around[MARGIN - offset], around[MARGIN + offset]));
    }
    add(min(heard, line.gate), line.base)
}

#[inline(always)]
fn clipped_sum([a, b, c, d]: [Block; 4]) -> Block {
    max(saturating_add(saturating_add(a, b), saturating_add(c, d)), ZERO)
}

#[inline(always)]
fn total(slots: &[Features]) -> Total {
    let mut sums = [Sums::default(); 3];
    for Features([signal, plain, relayed]) in slots {
        sums[0].add(signal);
        sums[1].add(plain);
        sums[2].add(relayed);
    }
    array::from_fn(|i| sums[i / (2 * GROUP)].get(i % (2 * GROUP)))
}
