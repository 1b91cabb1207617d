//! The hidden layer, the value and the policy.
//!
//! In fixed point, 1.0 is 32 in a feature, 512 in the accumulator as this layer reads it, 256 in
//! the hidden layer and in a score, and [`HEAD_SCALE`] in a weight.

use std::hint::black_box;

use tictactoe_core::Mark;

use super::embedding::{Features, role};
use super::weights::{HEAD_SCALE, Head};
use super::{CHANNELS, FEATURES, HIDDEN, Total};
use crate::board::{Point, Position};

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

/// A number for the offset between two cells, given as coordinates. Five or more counts as five.
#[inline(always)]
pub fn nearness(from: (usize, usize), to: (usize, usize)) -> usize {
    from.0.abs_diff(to.0).min(5) * 6 + from.1.abs_diff(to.1).min(5)
}

/// What turns a cell's features into its logit, in one position.
pub(super) struct Policy<'a> {
    head: &'a Head<i16>,
    weights: [i16; FEATURES],
    last_moves: [(usize, usize); 2],
}

impl Head<i16> {
    #[inline(always)]
    pub(super) fn evaluate(&self, total: &Total, position: &Position) -> (Hidden, i32) {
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
        let value = dot(&self.value, &hidden) + i32::from(self.value_bias[role]) * 256;
        (hidden, value / HEAD_SCALE)
    }

    #[inline(always)]
    pub(super) fn policy(&self, hidden: &Hidden, position: &Position) -> Policy<'_> {
        let mut weights = [0; FEATURES];
        for (i, weight) in weights.iter_mut().enumerate() {
            let sum = dot(&self.policy[i], hidden) + i32::from(self.policy_bias[i]) * 256;
            *weight = (sum >> 10).clamp(-CAP, CAP) as i16;
        }
        swap_for(position.turn(), &mut weights);
        Policy {
            head: self,
            weights: black_box(weights),
            last_moves: position.last_moves().map(Point::coordinates),
        }
    }
}

impl Policy<'_> {
    #[inline(always)]
    pub(super) fn logit(&self, position: &Position, point: Point, features: &Features) -> i32 {
        let mut sum = 0;
        for (&weight, &feature) in self.weights.iter().zip(&features.0) {
            sum += i32::from(weight) * i32::from(feature);
        }
        let (mover, place) = (position.turn(), point.coordinates());
        let Head { threat_bias, offset_bias, .. } = self.head;
        let bias = i32::from(threat_bias[0][position.threats(mover, point) as usize])
            + i32::from(threat_bias[1][position.threats(mover.opponent(), point) as usize])
            + i32::from(offset_bias[0][nearness(self.last_moves[0], place)])
            + i32::from(offset_bias[1][nearness(self.last_moves[1], place)]);
        (sum + 8 * bias) >> 8
    }
}

/// Turns X's channels first into the mover's channels first, and back.
#[inline(always)]
fn swap_for(mover: Mark, numbers: &mut [i16; FEATURES]) {
    if mover == Mark::O {
        let (x, o) = numbers.split_at_mut(CHANNELS);
        x.swap_with_slice(o);
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    let mut sum = 0_i32;
    for i in 0..N {
        sum = sum.wrapping_add(i32::from(a[i]) * i32::from(b[i]));
    }
    sum
}
