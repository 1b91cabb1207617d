//! The layers above the cells: the value, the doubt and the policy.
//!
//! In fixed point, 1.0 is 32 in a feature, and [`ONE`] in a layer and in a score.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use super::block::{Pool, load, widen};
use super::embedding::role;
use super::matrix::{CAP, Matrix, ONE, dot};
use super::weights::{Head, OFFSETS, WEIGHT_BITS};
use super::{BLOCK, BLOCKS, FEATURES, Features, HIDDEN, LOOK, Network, POOLED, SECOND};
use crate::board::{Point, Position};
use crate::search::score::MAX_EVALUATION;

/// One natural-log unit of a policy logit.
pub const NAT: i32 = 32;
/// A move gets a closer look if its logit is within this of the best.
pub const LOOK_GAP: i32 = 3 * NAT;

pub type Hidden = [i16; HIDDEN];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    /// For the side to move.
    pub score: i16,
    /// How far from that score a short search is expected to end.
    pub doubt: i16,
}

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

/// The layers of a [`Head`], laid out for speed.
pub(super) struct Layers {
    hidden: Matrix<POOLED, HIDDEN>,
    second: Matrix<HIDDEN, SECOND>,
    policy: Matrix<HIDDEN, { FEATURES + 2 * LOOK }>,
    look: Matrix<FEATURES, LOOK>,
}

impl Layers {
    pub fn new(head: &Head<i16>) -> Self {
        Self {
            hidden: Matrix::new(&head.hidden),
            second: Matrix::new(&head.second),
            policy: Matrix::new(&head.policy),
            look: Matrix::new(&head.look),
        }
    }
}

impl Network {
    #[inline(always)]
    pub(super) fn evaluate<S: Simd>(
        &self,
        simd: S,
        pools: [Pool<S>; BLOCKS],
        position: &Position,
    ) -> (Hidden, Evaluation) {
        // The first layer reads a sixteenth of each sum, and half of each maximum.
        let mut pooled = [0; POOLED];
        let (vectors, _) = pooled.as_chunks_mut::<BLOCK>();
        for (block, pool) in pools.into_iter().enumerate() {
            vectors[block] = (pool.sums() >> 1).min(CAP as u16).bitcast::<i16x32<S>>().into();
            vectors[BLOCKS + block] = (pool.maxima() << 2).into();
        }
        pooled[2 * FEATURES + role(position.rules(), position.turn())] = ONE;
        let hidden = self.layers.hidden.apply(simd, &pooled, 0);
        let second = self.layers.second.apply(simd, &hidden, 0);

        let mut units = [i16x32::splat(simd, 0); (HIDDEN + SECOND) / 32];
        for (vector, numbers) in units.iter_mut().zip(hidden.chunks(32).chain(second.chunks(32))) {
            *vector = i16x32::from_slice(simd, numbers);
        }
        let mut outputs = [0; 2];
        for (i, output) in outputs.iter_mut().enumerate() {
            let bias = i32::from(self.head.outputs.bias[i]) * i32::from(ONE);
            let sum = dot(simd, &units, &self.head.outputs.weights[i]).wrapping_add(bias);
            *output = (sum >> WEIGHT_BITS).clamp(-MAX_EVALUATION, MAX_EVALUATION) as i16;
        }
        (hidden, Evaluation { score: outputs[0], doubt: outputs[1].max(0) })
    }

    /// Gives each of `moves` its policy logit.
    #[inline(always)]
    pub(super) fn rank<'a, S: Simd>(
        &self,
        simd: S,
        hidden: &Hidden,
        position: &Position,
        features: impl Fn(Point) -> &'a Features,
        moves: &mut [Ranked],
    ) {
        let policy = self.layers.policy.apply(simd, hidden, -CAP);
        let (mover, last_moves) = (position.turn(), position.last_moves());
        let Head { threat_bias, offset_bias, .. } = &self.head;
        let mut top = i32::MIN;
        for ranked in &mut *moves {
            let point = ranked.point();
            let bias = i32::from(threat_bias[0][position.threats(mover, point) as usize])
                + i32::from(threat_bias[1][position.threats(mover.opponent(), point) as usize])
                + i32::from(offset_bias[0][nearness(last_moves[0], point)])
                + i32::from(offset_bias[1][nearness(last_moves[1], point)]);
            let logit = (dot(simd, &features(point).widen(simd), &policy) + 8 * bias) >> 8;
            (*ranked, top) = (Ranked::new(logit, point), top.max(logit));
        }
        for ranked in moves.iter_mut().filter(|ranked| ranked.logit() >= top - LOOK_GAP) {
            let correction = self.look_closer(simd, features(ranked.point()), &policy[FEATURES..]);
            *ranked = Ranked::new(ranked.logit() + correction, ranked.point());
        }
    }

    /// What to add to a cell's logit. `policy` has the units' biases, and then their weights.
    #[inline(always)]
    fn look_closer<S: Simd>(&self, simd: S, features: &Features, policy: &[i16]) -> i32 {
        let mut inputs = [0; FEATURES];
        for (inputs, vector) in inputs.as_chunks_mut().0.iter_mut().zip(features.widen(simd)) {
            *inputs = (vector << 3).into();
        }
        // One vector holds the layer's units.
        let sums: [i16; 32] = self.layers.look.apply(simd, &inputs, -CAP);
        let units = i16x32::from_slice(simd, &sums) + i16x32::from_slice(simd, &policy[..LOOK]);
        dot(simd, &[units.max(0).min(CAP)], &policy[LOOK..]) >> 11
    }
}

impl Features {
    #[inline(always)]
    fn widen<S: Simd>(&self, simd: S) -> [i16x32<S>; BLOCKS] {
        let mut vectors = [i16x32::splat(simd, 0); _];
        for (vector, block) in vectors.iter_mut().zip(&self.0) {
            *vector = widen(load(simd, block));
        }
        vectors
    }
}
