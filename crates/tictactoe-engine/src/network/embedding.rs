//! From the stored weights to one embedding for each shape under a rule set.
//!
//! An embedding is the sum of two rows. One belongs to the shape, and serves every rule set. The
//! other belongs to the two sides' patterns, and differs by [role].

use tictactoe_core::Mark;
use tictactoe_core::gomoku::Rules;

use super::{Block, GROUP, Network};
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
    pub signal: Block,
    pub plain: Block,
    pub gate: Block,
    pub base: Block,
}

pub type Embeddings = [Embedding; SHAPE_SPAN];

/// The rows that make up one side's embedding of a shape.
#[derive(Clone, Copy, Debug)]
pub struct Rows {
    pub shape: usize,
    pub pattern: usize,
    /// The shape's two halves, with the side's own stones as digit 1.
    #[cfg_attr(not(feature = "training"), expect(dead_code, reason = "for the trainer"))]
    pub halves: [usize; 2],
}

/// The rows of each shape as `mark` sees it. A shape without a stone has none, and embeds as 0.
pub fn rows(rules: Rules, mark: Mark) -> impl Iterator<Item = Option<Rows>> {
    let tables = Tables::of(rules);
    let seen = |digit: usize| if mark == Mark::X { digit } else { (3 - digit) % 3 };
    let halves: [(usize, bool); HALVES] = std::array::from_fn(|half| {
        let mut digits = shape::digits(half);
        (shape::half_of(digits.clone().map(seen)), digits.any(|digit| digit != 0))
    });
    (0..SHAPES).map(move |shape| {
        let ((behind, stone_behind), (ahead, stone_ahead)) =
            (halves[shape / HALVES], halves[shape % HALVES]);
        let (low, high) = (behind.min(ahead), behind.max(ahead));
        let pattern = |mark| tables.pattern(mark, shape as u32) as usize;
        (stone_behind || stone_ahead).then(|| Rows {
            shape: high * (high + 1) / 2 + low,
            pattern: pattern(mark) * Pattern::COUNT + pattern(mark.opponent()),
            halves: [low, high],
        })
    })
}

pub(super) fn build(network: &Network, rules: Rules) -> Box<Embeddings> {
    let mut table: Box<Embeddings> = crate::boxed(Embedding::default());
    for mark in [Mark::X, Mark::O] {
        let patterns = &network.patterns[role(rules, mark) * PATTERN_ROWS..];
        for (embedding, rows) in table.iter_mut().zip(rows(rules, mark)) {
            let Some(Rows { shape, pattern, .. }) = rows else { continue };
            let (shape, pattern) = (&network.shapes[shape], &patterns[pattern]);
            let Embedding { signal, plain, gate, base } = embedding;
            for (block, first) in [signal, plain, gate, base].into_iter().zip((0..).step_by(GROUP))
            {
                for i in 0..GROUP {
                    let sum = shape[first + i].saturating_add(pattern[first + i]);
                    block[mark as usize * GROUP + i] = sum.clamp(-LIMIT, LIMIT);
                }
            }
        }
    }
    table
}
