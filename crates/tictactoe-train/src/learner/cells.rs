//! The features of the cells in floating point: forwards from the embeddings, and back to them.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use tictactoe_engine::training::{BLOCK, FEATURES, POOLED, Point, Position, REACH, ROUNDS};

use super::block::{Block, PARTS, add, add_into, clip, load, scale, store};
use super::factors::{Row, SCALE, Vocabulary};
use super::table::Table;

const MAX_FEATURE: f32 = 127.0 / SCALE;
/// What the first hidden layer multiplies a feature's sum by, and its maximum.
const POOLING: [f32; 2] = [1.0 / 16.0, 0.5];
// The blocks of an embedding, and of a cell's features.
const PLAIN: usize = 0;
const SIGNAL: usize = 1;
const RELAYED: usize = 2;

/// The blocks of an embedding that are the gate and the base of a round.
const fn relay(round: usize) -> [usize; 2] {
    [2 + 2 * round, 3 + 2 * round]
}

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Cell {
    pub features: [f32; FEATURES],
    /// For each round and line, the sum of the signals on it. On the way back, that sum's gradient.
    heard: [[[f32; BLOCK]; 4]; ROUNDS],
    /// The slopes of the policy's loss by the features.
    pub slopes: [f32; FEATURES],
    /// For each line, its embedding's place in the table, and its other cells' places.
    lines: [u16; 4],
    neighbours: [[u16; 2 * REACH]; 4],
}

/// The cells of one position. Place 0 stays zero, and serves all the points that are out of view.
pub struct Cells {
    cells: Vec<Cell>,
    points: Vec<Point>,
    places: Vec<u16>,
    maxima: [f32; FEATURES],
}

impl Cells {
    pub fn new() -> Self {
        let blank = Cell {
            features: [0.0; _],
            heard: [[[0.0; _]; _]; _],
            slopes: [0.0; _],
            lines: [0; _],
            neighbours: [[0; _]; _],
        };
        Self {
            cells: vec![blank; 401],
            points: Vec::new(),
            places: vec![0; 1024],
            maxima: [0.0; _],
        }
    }

    #[inline(always)]
    pub fn at(&mut self, point: Point) -> &mut Cell {
        &mut self.cells[usize::from(self.places[point.index()])]
    }

    /// Finds the cells in view, with their embeddings and their neighbours.
    #[inline(always)]
    pub fn lay_out(
        &mut self,
        position: &Position,
        table: &mut Table,
        words: &Vocabulary,
        rows: &[Row],
    ) {
        self.points.iter().for_each(|point| self.places[point.index()] = 0);
        position.list_cells_in_view(&mut self.points);
        self.points.iter().zip(1..).for_each(|(point, place)| self.places[point.index()] = place);
        self.cells[0].slopes = [0.0; _];
        let numbers = &words.numbers[position.turn() as usize];
        for (cell, &point) in self.cells[1..].iter_mut().zip(&self.points) {
            cell.slopes = [0.0; _];
            for (direction, shape) in position.shapes(point).into_iter().enumerate() {
                cell.lines[direction] = table.place_of(numbers[shape], words, rows);
                for (i, neighbour) in cell.neighbours[direction].iter_mut().enumerate() {
                    let distance = i as isize - REACH as isize + isize::from(i >= REACH);
                    *neighbour = self.places[point.step(direction, distance).index()];
                }
            }
        }
    }

    /// Works out each cell's features, and pools them.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, table: &Table) -> [f32; POOLED] {
        let (zero, most) = (f32x16::splat(simd, 0.0), f32x16::splat(simd, MAX_FEATURE));
        let cells = &mut self.cells[..=self.points.len()];
        for cell in &mut cells[1..] {
            let mut sums = [[zero; PARTS]; 2];
            for line in cell.lines {
                for block in [SIGNAL, PLAIN] {
                    add(
                        &mut sums[block],
                        load(simd, &table.embeddings[usize::from(line)].0[block]),
                    );
                }
            }
            for block in [SIGNAL, PLAIN] {
                store(&mut cell.features[block * BLOCK..], clip(sums[block], zero, most));
            }
        }
        for round in 0..ROUNDS {
            let (sent, [gate, base]) = ((SIGNAL + round) * BLOCK, relay(round));
            for place in 1..cells.len() {
                let mut sum = [zero; PARTS];
                for direction in 0..4 {
                    let mut heard = [zero; PARTS];
                    for neighbour in cells[place].neighbours[direction] {
                        add(
                            &mut heard,
                            load(simd, &cells[usize::from(neighbour)].features[sent..]),
                        );
                    }
                    store(&mut cells[place].heard[round][direction], heard);
                    let line = &table.embeddings[usize::from(cells[place].lines[direction])].0;
                    let (gate, base) = (load(simd, &line[gate]), load(simd, &line[base]));
                    for i in 0..PARTS {
                        sum[i] += heard[i].min(gate[i]) + base[i];
                    }
                }
                store(
                    &mut cells[place].features[(RELAYED + round) * BLOCK..],
                    clip(sum, zero, most),
                );
            }
        }
        let mut pooled = [0.0; POOLED];
        for first in (0..FEATURES).step_by(BLOCK) {
            let (mut sums, mut maxima) = ([zero; PARTS], [zero; PARTS]);
            for cell in &cells[1..] {
                for (i, part) in load(simd, &cell.features[first..]).into_iter().enumerate() {
                    (sums[i], maxima[i]) = (sums[i] + part, maxima[i].max(part));
                }
            }
            store(&mut self.maxima[first..], maxima);
            store(&mut pooled[first..], scale(sums, POOLING[0]));
            store(&mut pooled[FEATURES + first..], scale(maxima, POOLING[1]));
        }
        pooled
    }

    /// Takes the slopes by the `pooled` features, and those that the cells hold, to the embeddings.
    #[inline(always)]
    pub fn backward<S: Simd>(&mut self, simd: S, table: &mut Table, pooled: &[f32; POOLED]) {
        let shared = &Shared {
            by_sum: std::array::from_fn(|i| pooled[i] * POOLING[0]),
            by_maximum: std::array::from_fn(|i| pooled[FEATURES + i] * POOLING[1]),
            maxima: self.maxima,
        };
        let zero = f32x16::splat(simd, 0.0);
        let cells = &mut self.cells[..=self.points.len()];
        for round in (0..ROUNDS).rev() {
            let [gate_block, base_block] = relay(round);
            for place in 1..cells.len() {
                let more = if round + 1 < ROUNDS {
                    from_hearers(simd, cells, place, round + 1)
                } else {
                    [zero; PARTS]
                };
                let cell = &mut cells[place];
                let slope = cell.slope(simd, RELAYED + round, more, shared);
                for (line, heard) in
                    cell.lines.into_iter().map(usize::from).zip(&mut cell.heard[round])
                {
                    let (gate, sum) =
                        (load(simd, &table.embeddings[line].0[gate_block]), load(simd, heard));
                    let (mut to_gate, mut to_signals) = (slope, slope);
                    for i in 0..PARTS {
                        to_signals[i] = sum[i].simd_lt(gate[i]).select(slope[i], zero);
                        to_gate[i] -= to_signals[i];
                    }
                    store(heard, to_signals);
                    add_into(simd, &mut table.gradients[line].0[gate_block], to_gate);
                    add_into(simd, &mut table.gradients[line].0[base_block], slope);
                }
            }
        }
        for (place, cell) in cells.iter().enumerate().skip(1) {
            for (block, more) in
                [(SIGNAL, from_hearers(simd, cells, place, 0)), (PLAIN, [zero; PARTS])]
            {
                let slope = cell.slope(simd, block, more, shared);
                for line in cell.lines {
                    add_into(simd, &mut table.gradients[usize::from(line)].0[block], slope);
                }
            }
        }
    }
}

/// The slopes by what a cell sent in a round. It is heard by the same neighbours that it hears.
#[inline(always)]
fn from_hearers<S: Simd>(simd: S, cells: &[Cell], place: usize, round: usize) -> Block<S> {
    let mut slopes = [f32x16::splat(simd, 0.0); PARTS];
    for (direction, neighbours) in cells[place].neighbours.iter().enumerate() {
        for &neighbour in neighbours {
            add(&mut slopes, load(simd, &cells[usize::from(neighbour)].heard[round][direction]));
        }
    }
    slopes
}

/// The slopes by a feature that come from pooling. Only a cell that has the maximum gets its slope.
struct Shared {
    by_sum: [f32; FEATURES],
    by_maximum: [f32; FEATURES],
    maxima: [f32; FEATURES],
}

impl Cell {
    /// The gradient of a block of features before they were clipped. `more` adds to it.
    #[inline(always)]
    fn slope<S: Simd>(&self, simd: S, block: usize, more: Block<S>, shared: &Shared) -> Block<S> {
        let (first, zero, mut slope) = (block * BLOCK, f32x16::splat(simd, 0.0), more);
        let features = load(simd, &self.features[first..]);
        let (maxima, by_maximum) =
            (load(simd, &shared.maxima[first..]), load(simd, &shared.by_maximum[first..]));
        add(&mut slope, load(simd, &self.slopes[first..]));
        add(&mut slope, load(simd, &shared.by_sum[first..]));
        for i in 0..PARTS {
            slope[i] += features[i].simd_ge(maxima[i]).select(by_maximum[i], zero);
            let is_unclipped = features[i].simd_gt(0.0) & features[i].simd_lt(MAX_FEATURE);
            slope[i] = is_unclipped.select(slope[i], zero);
        }
        slope
    }
}
