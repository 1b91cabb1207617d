//! From the stored weights to one embedding for each shape under a rule set.
//!
//! An embedding is the sum of two rows. One belongs to the shape, and serves every rule set. The
//! other belongs to the two sides' patterns, and differs by the mover's [role].

use tictactoe_core::Mark;
use tictactoe_core::gomoku::Rules;

use super::{Block, Network, ROUNDS};
use crate::board::pattern::Pattern;
use crate::board::shape::{self, HALVES, SHAPE_SPAN, SHAPES};
use crate::board::tables::{RULE_SETS, Tables};

/// A shape and its mirror image share a row.
pub const SHAPE_ROWS: usize = HALVES * (HALVES + 1) / 2;
pub const PATTERN_ROWS: usize = Pattern::COUNT * Pattern::COUNT;
pub const ROLES: usize = RULE_SETS + 1;
/// No number of an embedding is further from 0, so two of them add without overflow.
pub const LIMIT: i8 = 63;

/// A side under a rule set. Only renju treats its two sides differently.
pub fn role(rules: Rules, mark: Mark) -> usize {
    if (rules, mark) == (Rules::Renju, Mark::O) { RULE_SETS } else { rules as usize }
}

/// The module above says what each block is for. Each pass over the cells reads one cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Embedding {
    /// The plain block and the signal.
    pub own: [Block; 2],
    /// The gate and the base of each round.
    pub relays: [[Block; 2]; ROUNDS],
}

/// The rows that make up an embedding.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    pub shape: usize,
    /// It counts the rows of earlier roles too.
    pub pattern: usize,
    /// The shape's two halves, with the mover's stones as digit 1.
    #[cfg_attr(not(feature = "training"), expect(dead_code, reason = "for the trainer"))]
    pub halves: [usize; 2],
}

/// The distinct embeddings of one rule set.
#[derive(Debug)]
pub struct Vocabulary {
    /// For each mover and shape, the number of its embedding. A shape without a stone has 0.
    pub numbers: Box<[[u16; SHAPE_SPAN]; 2]>,
    /// The rows of each embedding from number 1 on.
    pub rows: Vec<Rows>,
}

impl Vocabulary {
    pub fn new(rules: Rules) -> Self {
        let mut vocabulary = Self { numbers: crate::boxed([0; SHAPE_SPAN]), rows: Vec::new() };
        let mut known = vec![0; ROLES * SHAPE_ROWS];
        for mover in [Mark::X, Mark::O] {
            for (shape, rows) in rows(rules, mover) {
                let number = &mut known[role(rules, mover) * SHAPE_ROWS + rows.shape];
                if *number == 0 {
                    vocabulary.rows.push(rows);
                    *number = vocabulary.rows.len() as u16;
                }
                vocabulary.numbers[mover as usize][shape] = *number;
            }
        }
        vocabulary
    }
}

/// Each shape that has a stone, with its rows as `mover` sees it.
fn rows(rules: Rules, mover: Mark) -> impl Iterator<Item = (usize, Rows)> {
    let (tables, first_pattern) = (Tables::of(rules), role(rules, mover) * PATTERN_ROWS);
    let seen = |digit: usize| if mover == Mark::X { digit } else { (3 - digit) % 3 };
    let halves: [(usize, bool); HALVES] = std::array::from_fn(|half| {
        let mut digits = shape::digits(half);
        (shape::half_of(digits.clone().map(seen)), digits.any(|digit| digit != 0))
    });
    (0..SHAPES).filter_map(move |shape| {
        let ((behind, stone_behind), (ahead, stone_ahead)) =
            (halves[shape / HALVES], halves[shape % HALVES]);
        let (low, high) = (behind.min(ahead), behind.max(ahead));
        let pattern = |mark| tables.pattern(mark, shape as u32) as usize;
        let rows = Rows {
            shape: high * (high + 1) / 2 + low,
            pattern: first_pattern + pattern(mover) * Pattern::COUNT + pattern(mover.opponent()),
            halves: [low, high],
        };
        (stone_behind || stone_ahead).then_some((shape, rows))
    })
}

#[derive(Debug)]
pub struct Embeddings {
    numbers: Box<[[u16; SHAPE_SPAN]; 2]>,
    table: Vec<Embedding>,
}

impl Embeddings {
    pub(super) fn new(network: &Network, rules: Rules) -> Self {
        let Vocabulary { numbers, rows } = Vocabulary::new(rules);
        let mut table = vec![Embedding::default(); 1 + rows.len()];
        for (embedding, rows) in table[1..].iter_mut().zip(rows) {
            let mut sums = network.rows[rows.shape];
            for (sum, &term) in sums.iter_mut().zip(&network.rows[SHAPE_ROWS + rows.pattern]) {
                *sum = sum.saturating_add(term).clamp(-LIMIT, LIMIT);
            }
            let [own, relays @ ..]: [[Block; 2]; 1 + ROUNDS] = zerocopy::transmute!(sums);
            *embedding = Embedding { own, relays };
        }
        Self { numbers, table }
    }

    #[inline(always)]
    pub fn number(&self, mover: Mark, shape: usize) -> u16 {
        self.numbers[mover as usize][shape]
    }

    #[inline(always)]
    pub fn get(&self, number: u16) -> &Embedding {
        &self.table[usize::from(number)]
    }
}
