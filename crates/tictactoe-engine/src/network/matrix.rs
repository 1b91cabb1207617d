//! Products of vectors and matrices.
//!
//! They rest on one instruction, which the compiler seldom finds by itself: it multiplies 16-bit
//! numbers, and adds neighbouring products in 32 bits.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::weights::{Layer, WEIGHT_BITS};

/// What stands for 1.0 in a layer's inputs and outputs.
pub const ONE: i16 = 256;
/// No input or output is further from 0. With weights below 2.0, 128 such terms add up in an `i32`.
pub const CAP: i16 = 8191;

/// A [`Layer`] laid out for that instruction. It has a multiple of 16 outputs.
pub struct Matrix<const INPUTS: usize, const OUTPUTS: usize> {
    /// One for each two inputs.
    columns: Vec<Column<OUTPUTS>>,
    bias: [i32; OUTPUTS],
}

#[repr(align(64))]
struct Column<const OUTPUTS: usize>([[i16; 2]; OUTPUTS]);

impl<const INPUTS: usize, const OUTPUTS: usize> Matrix<INPUTS, OUTPUTS> {
    pub fn new(layer: &Layer<i16, INPUTS, OUTPUTS>) -> Self {
        let column = |pair: usize| Column(layer.weights.map(|row| row.as_chunks().0[pair]));
        Self {
            columns: (0..INPUTS / 2).map(column).collect(),
            bias: layer.bias.map(|bias| i32::from(bias) * i32::from(ONE)),
        }
    }

    /// The outputs, raised to `least`.
    #[inline(always)]
    pub fn apply<S: Simd>(&self, simd: S, inputs: &[i16; INPUTS], least: i16) -> [i16; OUTPUTS] {
        let mut sums = self.bias;
        for (&pair, Column(weights)) in
            inputs.as_chunks::<2>().0.iter().zip(&self.columns[..INPUTS / 2])
        {
            let pair: i32 = zerocopy::transmute!(pair);
            let (pair, weights) = (i32x16::splat(simd, pair), weights.as_flattened());
            for (sums, weights) in
                sums.as_chunks_mut::<16>().0.iter_mut().zip(weights.as_chunks::<32>().0)
            {
                let products = i16x32::from_slice(simd, weights)
                    .pairwise_dot_product(pair.bitcast::<i16x32<S>>());
                (products + i32x16::from_slice(simd, sums)).store_slice(sums);
            }
        }
        let mut outputs = [0; OUTPUTS];
        for i in 0..OUTPUTS {
            outputs[i] = (sums[i] >> WEIGHT_BITS).clamp(least.into(), CAP.into()) as i16;
        }
        outputs
    }
}

/// The dot product of `vectors` and the start of `numbers`.
#[inline(always)]
pub fn dot<S: Simd>(simd: S, vectors: &[i16x32<S>], numbers: &[i16]) -> i32 {
    let mut sums = i32x16::splat(simd, 0);
    for (vector, &numbers) in vectors.iter().zip(numbers.as_chunks::<32>().0) {
        sums += vector.pairwise_dot_product(numbers);
    }
    sums.reduce_sum()
}
