//! The features of each cell and their sum, brought up to date only when a position is evaluated.

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::embedding::{Embeddings, Features};
use super::head::{Hidden, Ranked};
use super::{FEATURES, Network, Total};
use crate::board::point::POINTS;
use crate::board::{Grid, Point, Position};
use crate::search::MAX_PLY;

/// The cells whose features a stone changes: its own, and four each way on four lines.
const CHANGES: usize = 33;
/// A slot for each point at the root, and one for each change since.
const SLOTS: usize = (POINTS + MAX_PLY * CHANGES).next_power_of_two();

/// Follows one [`Position`]. New features go into fresh slots, so unmaking a move copies none.
#[derive(Debug)]
pub struct Accumulator {
    network: Arc<Network>,
    simd: Level,
    slots: Box<[Features; SLOTS]>,
    slot_of: Grid<u16>,
    /// Each change since the root: the point, and the slot that it had before.
    changes: Vec<(Point, u16)>,
    current: Frame,
    earlier: Vec<Frame>,
}

/// The state at a position that was evaluated.
#[derive(Clone, Debug)]
struct Frame {
    total: Total,
    moves: usize,
    changes: usize,
}

impl Accumulator {
    pub fn new(network: Arc<Network>, simd: Level) -> Self {
        Self {
            network,
            simd,
            slots: crate::boxed(Features::ZERO),
            slot_of: Grid::filled(0),
            changes: Vec::new(),
            current: Frame { total: [0; FEATURES], moves: 0, changes: 0 },
            earlier: Vec::new(),
        }
    }

    /// Starts again with `position` as the root.
    pub fn reset(&mut self, position: &Position) {
        let embeddings = self.network.embeddings(position.rules());
        let mut total = [0; FEATURES];
        for point in (0..POINTS).map(Point::from_index).filter(|&point| position.is_empty(point)) {
            let features = features_of(embeddings, position, point);
            replace(&mut total, &Features::ZERO, &features);
            (self.slots[point.index()], self.slot_of[point]) = (features, point.index() as u16);
        }
        self.current = Frame { total, moves: position.moves().len(), changes: 0 };
        self.changes.clear();
        self.earlier.clear();
    }

    /// Forgets what lies beyond `position`. Call it after each undo.
    #[inline(always)]
    pub fn rewind(&mut self, position: &Position) {
        while self.current.moves > position.moves().len() {
            let Some(frame) = self.earlier.pop() else { return };
            for &(point, slot) in self.changes[frame.changes..].iter().rev() {
                self.slot_of[point] = slot;
            }
            self.changes.truncate(frame.changes);
            self.current = frame;
        }
    }

    /// The hidden layer, and the score for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> (Hidden, i32) {
        dispatch!(self.simd, _simd => {
            self.catch_up(position);
            self.network.head.evaluate(&self.current.total, position)
        })
    }

    /// Gives each of `moves` its policy logit. `hidden` comes from evaluating this same position.
    pub fn rank(
        &self,
        position: &Position,
        hidden: &Hidden,
        moves: &[Point],
        ranked: &mut Vec<Ranked>,
    ) {
        ranked.clear();
        ranked.resize(moves.len(), Ranked::default());
        dispatch!(self.simd, _simd => {
            let policy = self.network.head.policy(hidden, position);
            for (ranked, &point) in ranked.iter_mut().zip(moves) {
                let features = &self.slots[self.slot_of[point] as usize % SLOTS];
                *ranked = Ranked::new(policy.logit(position, point, features), point);
            }
        });
    }

    #[inline(always)]
    fn catch_up(&mut self, position: &Position) {
        let pending = &position.moves()[self.current.moves..];
        if pending.is_empty() {
            return;
        }
        let embeddings = self.network.embeddings(position.rules());
        let mut total = self.current.total;
        for &stone in pending.iter().filter(|&&stone| stone != Point::NONE) {
            let old = self.slot_of[stone];
            replace(&mut total, &self.slots[old as usize % SLOTS], &Features::ZERO);
            // Slot 0 belongs to a border point, and stays zero.
            self.slot_of[stone] = 0;
            self.changes.push((stone, old));

            let (neighbours, count) = empty_neighbours(position, stone);
            for &point in &neighbours[..count] {
                let (old, new) = (self.slot_of[point], (POINTS + self.changes.len()) % SLOTS);
                let features = features_of(embeddings, position, point);
                replace(&mut total, &self.slots[old as usize % SLOTS], &features);
                (self.slots[new], self.slot_of[point]) = (features, new as u16);
                self.changes.push((point, old));
            }
        }
        let frame = Frame { total, moves: position.moves().len(), changes: self.changes.len() };
        self.earlier.push(std::mem::replace(&mut self.current, frame));
    }
}

/// The empty cells whose shapes include `stone`, and how many they are, found without a branch.
#[inline(always)]
fn empty_neighbours(position: &Position, stone: Point) -> ([Point; 32], usize) {
    let (mut points, mut count) = ([Point::NONE; 32], 0);
    for direction in 0..4 {
        for distance in [-4, -3, -2, -1, 1, 2, 3, 4] {
            let point = stone.step(direction, distance);
            points[count % 32] = point;
            count += usize::from(position.is_empty(point));
        }
    }
    (points, count)
}

#[inline(always)]
fn features_of(embeddings: &Embeddings, position: &Position, point: Point) -> Features {
    let [a, b, c, d] = position.shapes(point);
    let [a, b, c, d] = [&embeddings[a].0, &embeddings[b].0, &embeddings[c].0, &embeddings[d].0];
    let mut features = Features::ZERO;
    for (i, feature) in features.0.iter_mut().enumerate() {
        *feature = a[i].wrapping_add(b[i]).saturating_add(c[i].wrapping_add(d[i])).max(0);
    }
    features
}

#[inline(always)]
fn replace(total: &mut Total, old: &Features, new: &Features) {
    for (i, sum) in total.iter_mut().enumerate() {
        *sum = sum.wrapping_add_signed(new.0[i].wrapping_sub(old.0[i]).into());
    }
}
