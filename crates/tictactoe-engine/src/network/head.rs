//! The hidden layers, the value and the policy.
//!
//! In fixed point, 1.0 is 32 in a feature, 512 in their total as the first layer reads it, 256 in
//! a hidden layer and in a score, and [`HEAD_SCALE`] in a weight.

use std::hint::black_box;

use tictactoe_core::Mark;

use super::block::dot;
use super::embedding::role;
use super::weights::{HEAD_SCALE, Head, OFFSETS};
use super::{FEATURES, GROUP, HIDDEN, SECOND, Total};
use crate::board::{Point, Position};
use crate::search::score::MAX_EVALUATION;

/// One natural-log unit of a policy logit.
pub const NAT: i32 = 32;
/// The cap on a layer's inputs. With weights below 2.0, it keeps every sum within an `i32`.
const CAP: i32 = 8191;

pub type Hidden = [i16; HIDDEN];

/// A move with its logit, packed so that the likelier move is the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    #[inline(always)]
    pub fn new(logit: i32, point: Point) -> Self {
        Self(logit << 10 | point.index() as i32)
    }

    #[inline(always)]
    pub fn logit(self) -> i32 {
        self.0 >> 10
    }

    #[inline(always)]
    pub fn point(self) -> Point {
        Point::from_index(self.0 as usize)
    }
}

/// A number for the offset between two points. All that are five or more apart share the last.
#[inline(always)]
pub fn nearness(from: Point, to: Point) -> usize {
    const BY_GAP: [u8; 128] = {
        let (mut table, mut cell) = ([OFFSETS as u8 - 1; 128], 0);
        while cell < 5 * 9 {
            let (column, row) = (cell % 9, cell / 9);
            let gap = Point::new(column, row).index().abs_diff(Point::new(4, 0).index());
            table[gap] = (column.abs_diff(4) * 5 + row) as u8;
            cell += 1;
        }
        table
    };
    usize::from(BY_GAP[from.index().abs_diff(to.index()).min(127)]).min(OFFSETS - 1)
}

/// What turns a cell's features into its logit, in one position.
pub(super) struct Policy<'a> {
    head: &'a Head<i16>,
    weights: [i16; FEATURES],
    last_moves: [Point; 2],
}

impl Head<i16> {
    #[inline(always)]
    pub(super) fn evaluate(&self, total: &Total, position: &Position) -> (Hidden, i16) {
        let role = role(position.rules(), position.turn());
        let mut inputs = [0; FEATURES];
        for (input, &sum) in inputs.iter_mut().zip(total) {
            *input = sum.min(CAP as u16) as i16;
        }
        swap_for(position.turn(), &mut inputs);
        // If the compiler knows that the inputs are positive, it picks a slower multiplication.
        let inputs = black_box(&inputs);
        let mut sums = [0; HIDDEN];
        for (sum, weights) in sums.iter_mut().zip(&self.hidden) {
            *sum = dot(weights, inputs);
        }
        let mut hidden = [0; HIDDEN];
        for (i, unit) in hidden.iter_mut().enumerate() {
            let sum = sums[i].wrapping_add(i32::from(self.hidden_bias[role][i]) * 512);
            *unit = (sum >> 11).clamp(0, CAP) as i16;
        }
        let (units, mut second) = (black_box(&hidden), [0; SECOND]);
        for (i, unit) in second.iter_mut().enumerate() {
            let sum = dot(&self.second[i], units) + i32::from(self.second_bias[i]) * 256;
            *unit = (sum >> 10).clamp(0, CAP) as i16;
        }
        let value = dot(&self.value, units) + dot(&self.second_value, black_box(&second));
        let score = (value + i32::from(self.value_bias[role]) * 256) / HEAD_SCALE;
        (hidden, score.clamp(-MAX_EVALUATION, MAX_EVALUATION) as i16)
    }

    #[inline(always)]
    pub(super) fn policy(&self, hidden: &Hidden, position: &Position) -> Policy<'_> {
        let mut weights = [0; FEATURES];
        for (i, weight) in weights.iter_mut().enumerate() {
            let sum = dot(&self.policy[i], hidden) + i32::from(self.policy_bias[i]) * 256;
            *weight = (sum >> 10).clamp(-CAP, CAP) as i16;
        }
        swap_for(position.turn(), &mut weights);
        Policy { head: self, weights: black_box(weights), last_moves: position.last_moves() }
    }
}

impl Policy<'_> {
    #[inline(always)]
    pub(super) fn logit(&self, position: &Position, point: Point, features: &[i8]) -> i32 {
        let sum = dot(&self.weights, features);
        let mover = position.turn();
        let Head { threat_bias, offset_bias, .. } = self.head;
        let bias = i32::from(threat_bias[0][position.threats(mover, point) as usize])
            + i32::from(threat_bias[1][position.threats(mover.opponent(), point) as usize])
            + i32::from(offset_bias[0][nearness(self.last_moves[0], point)])
            + i32::from(offset_bias[1][nearness(self.last_moves[1], point)]);
        (sum + 8 * bias) >> 8
    }
}

/// Turns X's group first into the mover's group first, in each block, and back.
#[inline(always)]
fn swap_for(mover: Mark, numbers: &mut [i16; FEATURES]) {
    if mover == Mark::O {
        for [x, o] in numbers.as_chunks_mut::<GROUP>().0.as_chunks_mut().0 {
            std::mem::swap(x, o);
        }
    }
}
