//! The embeddings as they are learnt: each is a sum of rows that similar shapes share.
//!
//! Most shapes are rare. Sharing lets them learn from common ones, and costs the engine nothing,
//! since the sums are taken before the weights are written.

use tictactoe_core::Mark;
use tictactoe_core::gomoku::Rules;
use tictactoe_engine::training::CHANNELS;
use tictactoe_engine::training::embedding::{self, PATTERN_ROWS, ROLES, SHAPE_ROWS};
use tictactoe_engine::training::shape::{self, HALVES};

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
fn of_pattern(role: usize, row: usize) -> [usize; 2] {
    [ROLE_PATTERNS + role * PATTERN_ROWS + row, PATTERNS + row]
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
    let patterns = (0..ROLES * PATTERN_ROWS)
        .map(|index| of_pattern(index / PATTERN_ROWS, index % PATTERN_ROWS).into());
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

/// The shape factors and the pattern factors of one side's numbers in an embedding.
pub type Factors = ([usize; 4], [usize; 2]);

/// The distinct embeddings of one rule set.
pub struct Vocabulary {
    /// For each mover and shape, the number of its embedding. Embedding 0 is always zero.
    pub of_shape: [Vec<u16>; 2],
    /// For each embedding but that one, the mover's factors and the opponent's.
    pub factors: Vec<[Factors; 2]>,
}

impl Vocabulary {
    pub fn new(rules: Rules) -> Self {
        let (mut factors, mut numbers) = (Vec::new(), vec![0; ROLES * SHAPE_ROWS]);
        let of_shape = [Mark::X, Mark::O].map(|mover| {
            let roles = [mover, mover.opponent()].map(|mark| embedding::role(rules, mark));
            let views = embedding::rows(rules, mover).zip(embedding::rows(rules, mover.opponent()));
            Vec::from_iter(views.map(|views| {
                let (Some(own), Some(other)) = views else { return 0 };
                let number = &mut numbers[roles[0] * SHAPE_ROWS + own.shape];
                if *number == 0 {
                    factors.push([(own, roles[0]), (other, roles[1])].map(|(rows, role)| {
                        (of_shape(rows.shape, rows.halves), of_pattern(role, rows.pattern))
                    }));
                    *number = factors.len() as u16;
                }
                *number
            }))
        });
        Self { of_shape, factors }
    }
}
