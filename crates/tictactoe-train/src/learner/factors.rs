//! The embeddings as they are learnt: each is a sum of rows that similar shapes share.
//!
//! Most shapes are rare. Sharing lets them learn from common ones, and costs the engine nothing,
//! since the sums are taken before the weights are written.

use tictactoe_core::gomoku::Rules;
use tictactoe_engine::training::CHANNELS;
use tictactoe_engine::training::embedding::{self, PATTERN_ROWS, ROLES, SHAPE_ROWS};
use tictactoe_engine::training::shape::{self, HALVES, SHAPE_SPAN};

use super::vector::add_scaled;

pub type Row = [f32; CHANNELS];

/// What stands for 1.0 in a stored embedding.
pub const SCALE: f32 = 32.0;

/// The halves of three cells or fewer.
const SHORT_HALVES: usize = 40;

// Where each kind of row starts. A shape's own rows come first.
const SHORT_SHAPES: usize = SHAPE_ROWS;
const HALF: usize = SHORT_SHAPES + SHORT_HALVES * SHORT_HALVES;
pub const PATTERNS: usize = HALF + HALVES;
pub const ROLE_PATTERNS: usize = PATTERNS + PATTERN_ROWS;
pub const ROWS: usize = ROLE_PATTERNS + ROLES * PATTERN_ROWS;

/// The rows that add up to a stored shape row: its own, its middle seven cells', and each half's.
fn of_shape(row: usize, [low, high]: [usize; 2]) -> [usize; 4] {
    let [a, b] = [low, high].map(|half| shape::half_of(shape::digits(half).take(3)));
    [row, SHORT_SHAPES + a.min(b) * SHORT_HALVES + a.max(b), HALF + low, HALF + high]
}

/// The rows that add up to a stored pattern row: the role's own, and one for all roles.
fn of_pattern(row: usize) -> [usize; 2] {
    [ROLE_PATTERNS + row, PATTERNS + row % PATTERN_ROWS]
}

/// The sum of some rows, rounded as it will be stored.
#[inline(always)]
pub fn stored(rows: &[Row], factors: &[usize]) -> Row {
    let mut sum = [0.0; CHANNELS];
    for &factor in factors {
        add_scaled(&mut sum, &rows[factor], SCALE);
    }
    for number in &mut sum {
        *number = number.round_ties_even().clamp(-127.0, 127.0);
    }
    sum
}

/// The factors of each row of a weights file. The first is the row's own.
fn of_stored_rows() -> impl Iterator<Item = Vec<usize>> {
    let halves = (0..HALVES).flat_map(|high| (0..=high).map(move |low| [low, high]));
    let shapes = halves.enumerate().map(|(row, halves)| of_shape(row, halves).into());
    let patterns = (0..ROLES * PATTERN_ROWS).map(|row| of_pattern(row).into());
    shapes.chain(patterns)
}

/// The rows of a weights file.
pub fn export(rows: &[Row]) -> Vec<[i8; CHANNELS]> {
    of_stored_rows().map(|factors| stored(rows, &factors).map(|number| number as i8)).collect()
}

/// Rows that export as `stored`, with as much as possible in the shared ones. They are found by
/// backfitting: each shared row in turn takes the mean of what its users have left over.
pub fn import(stored: &[[i8; CHANNELS]]) -> Vec<Row> {
    const ROUNDS: usize = 20;
    let (mut rows, mut users) = (vec![[0.0; CHANNELS]; ROWS], vec![Vec::new(); ROWS]);
    for (factors, stored) in of_stored_rows().zip(stored) {
        rows[factors[0]] = stored.map(|number| f32::from(number) / SCALE);
        factors[1..].iter().for_each(|&shared| users[shared].push(factors[0]));
    }
    for (shared, users) in users.iter().enumerate().cycle().take(ROUNDS * ROWS) {
        let mut mean = [0.0; CHANNELS];
        for &own in users {
            add_scaled(&mut mean, &rows[own], 1.0 / users.len() as f32);
        }
        add_scaled(&mut rows[shared], &mean, 1.0);
        users.iter().for_each(|&own| add_scaled(&mut rows[own], &mean, -1.0));
    }
    rows
}

/// The engine's [vocabulary](embedding::Vocabulary), with factors in place of its stored rows.
pub struct Vocabulary {
    pub numbers: Box<[[u16; SHAPE_SPAN]; 2]>,
    /// The shape factors and the pattern factors of each embedding from number 1 on.
    pub factors: Vec<([usize; 4], [usize; 2])>,
}

impl Vocabulary {
    pub fn new(rules: Rules) -> Self {
        let embedding::Vocabulary { numbers, rows } = embedding::Vocabulary::new(rules);
        let factors =
            rows.iter().map(|rows| (of_shape(rows.shape, rows.halves), of_pattern(rows.pattern)));
        Self { numbers, factors: factors.collect() }
    }
}
