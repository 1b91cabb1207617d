//! The features of the cells in floating point: forwards from the embeddings, and back to them.

use fearless_simd::{Select, Simd, SimdBase, SimdFloat, f32x8};
use tictactoe_engine::training::{FEATURES, GROUP, Point, Position, REACH};

use super::factors::{Row, SCALE, Vocabulary};
use super::table::Table;

const BLOCK: usize = 2 * GROUP;
const MAX_FEATURE: f32 = 127.0 / SCALE;
// The blocks of an embedding, and of a cell's features.
const SIGNAL: usize = 0;
const PLAIN: usize = 1;
const GATE: usize = 2;
const BASE: usize = 3;
const RELAYED: usize = 2;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Cell {
    pub features: [f32; FEATURES],
    /// For each line, the sum of the signals on it. On the way back, that sum's gradient.
    heard: [[f32; BLOCK]; 4],
    /// The loss's derivative by the cell's logit.
    pub logit_gradient: f32,
    /// For each line, its embedding's place in the table, and its other cells' places.
    lines: [u16; 4],
    neighbours: [[u16; 2 * REACH]; 4],
}

/// The cells of one position. Place 0 stays zero, and serves all the points that are out of view.
pub struct Cells {
    cells: Vec<Cell>,
    points: Vec<Point>,
    places: Vec<u16>,
}

impl Cells {
    pub fn new() -> Self {
        let blank = Cell {
            features: [0.0; _],
            heard: [[0.0; _]; _],
            logit_gradient: 0.0,
            lines: [0; _],
            neighbours: [[0; _]; _],
        };
        Self { cells: vec![blank; 401], points: Vec::new(), places: vec![0; 1024] }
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
        let numbers = &words.of_shape[position.turn() as usize];
        for (cell, &point) in self.cells[1..].iter_mut().zip(&self.points) {
            cell.logit_gradient = 0.0;
            for (direction, shape) in position.shapes(point).into_iter().enumerate() {
                cell.lines[direction] = table.place_of(numbers[shape], words, rows);
                for (i, neighbour) in cell.neighbours[direction].iter_mut().enumerate() {
                    let distance = i as isize - REACH as isize + isize::from(i >= REACH);
                    *neighbour = self.places[point.step(direction, distance).index()];
                }
            }
        }
    }

    /// Works out each cell's features, and returns their total.
    #[inline(always)]
    pub fn forward<S: Simd>(&mut self, simd: S, table: &Table) -> [f32; FEATURES] {
        let (zero, most) = (f32x8::splat(simd, 0.0), f32x8::splat(simd, MAX_FEATURE));
        let cells = &mut self.cells[..=self.points.len()];
        for cell in &mut cells[1..] {
            let mut sums = [[zero; 4]; 2];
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
        let mut total = [0.0; FEATURES];
        for place in 1..cells.len() {
            let mut sum = [zero; 4];
            for direction in 0..4 {
                let mut heard = [zero; 4];
                for neighbour in cells[place].neighbours[direction] {
                    add(&mut heard, load(simd, &cells[usize::from(neighbour)].features));
                }
                store(&mut cells[place].heard[direction], heard);
                let line = &table.embeddings[usize::from(cells[place].lines[direction])].0;
                let (gate, base) = (load(simd, &line[GATE]), load(simd, &line[BASE]));
                for i in 0..4 {
                    sum[i] += heard[i].min(gate[i]) + base[i];
                }
            }
            store(&mut cells[place].features[RELAYED * BLOCK..], clip(sum, zero, most));
            super::vector::add_scaled(&mut total, &cells[place].features, 1.0);
        }
        total
    }

    /// Every feature feeds the total, whose gradient is `shared`, and its cell's logit by `weights`.
    #[inline(always)]
    pub fn backward<S: Simd>(
        &mut self,
        simd: S,
        table: &mut Table,
        shared: &[f32; FEATURES],
        weights: &[f32; FEATURES],
    ) {
        let zero = f32x8::splat(simd, 0.0);
        let cells = &mut self.cells[..=self.points.len()];
        for cell in &mut cells[1..] {
            let slope = cell.slope(simd, RELAYED, [zero; 4], shared, weights);
            for (line, heard) in cell.lines.into_iter().map(usize::from).zip(&mut cell.heard) {
                let (gate, sum) = (load(simd, &table.embeddings[line].0[GATE]), load(simd, heard));
                let (mut to_gate, mut to_signals) = (slope, slope);
                for i in 0..4 {
                    to_signals[i] = sum[i].simd_lt(gate[i]).select(slope[i], zero);
                    to_gate[i] -= to_signals[i];
                }
                store(heard, to_signals);
                add_into(simd, &mut table.gradients[line].0[GATE], to_gate);
                add_into(simd, &mut table.gradients[line].0[BASE], slope);
            }
        }
        for cell in &cells[1..] {
            // A cell is heard by the same neighbours that it hears.
            let mut from_hearers = [zero; 4];
            for (direction, neighbours) in cell.neighbours.iter().enumerate() {
                for &neighbour in neighbours {
                    add(
                        &mut from_hearers,
                        load(simd, &cells[usize::from(neighbour)].heard[direction]),
                    );
                }
            }
            for (block, more) in [(SIGNAL, from_hearers), (PLAIN, [zero; 4])] {
                let slope = cell.slope(simd, block, more, shared, weights);
                for line in cell.lines {
                    add_into(simd, &mut table.gradients[usize::from(line)].0[block], slope);
                }
            }
        }
    }
}

impl Cell {
    /// The gradient of a block of features before they were clipped. `more` adds to it.
    #[inline(always)]
    fn slope<S: Simd>(
        &self,
        simd: S,
        block: usize,
        more: Block<S>,
        shared: &[f32],
        weights: &[f32],
    ) -> Block<S> {
        let (first, zero, mut slope) = (block * BLOCK, f32x8::splat(simd, 0.0), more);
        let (features, weights) =
            (load(simd, &self.features[first..]), load(simd, &weights[first..]));
        add(&mut slope, load(simd, &shared[first..]));
        for i in 0..4 {
            let is_unclipped = features[i].simd_gt(0.0) & features[i].simd_lt(MAX_FEATURE);
            slope[i] = is_unclipped.select(slope[i] + weights[i] * self.logit_gradient, zero);
        }
        slope
    }
}

type Block<S> = [f32x8<S>; 4];

/// The block at the start of `numbers`.
#[inline(always)]
fn load<S: Simd>(simd: S, numbers: &[f32]) -> Block<S> {
    let mut block = [f32x8::splat(simd, 0.0); 4];
    for (i, part) in block.iter_mut().enumerate() {
        *part = f32x8::from_slice(simd, &numbers[8 * i..8 * i + 8]);
    }
    block
}

#[inline(always)]
fn store<S: Simd>(numbers: &mut [f32], block: Block<S>) {
    for (i, part) in block.iter().enumerate() {
        part.store_slice(&mut numbers[8 * i..8 * i + 8]);
    }
}

#[inline(always)]
fn add<S: Simd>(sums: &mut Block<S>, terms: Block<S>) {
    for i in 0..4 {
        sums[i] += terms[i];
    }
}

#[inline(always)]
fn add_into<S: Simd>(simd: S, sums: &mut [f32], mut terms: Block<S>) {
    add(&mut terms, load(simd, sums));
    store(sums, terms);
}

#[inline(always)]
fn clip<S: Simd>(mut block: Block<S>, least: f32x8<S>, most: f32x8<S>) -> Block<S> {
    for part in &mut block {
        *part = part.max(least).min(most);
    }
    block
}
