//! Products of vectors and matrices.
//!
//! They rest on one instruction, which the compiler seldom finds by itself: it multiplies 16-bit
//! numbers, and adds neighbouring products in 32 bits.

use fearless_simd::{Bytes, Simd, SimdBase, SimdInto, i16x16, i32x8};

use super::weights::{Layer, WEIGHT_BITS};

/// What stands for 1.0 in a layer's inputs and outputs.
pub const ONE: i16 = 256;
/// No input or output is further from 0. With weights below 2.0, 128 such terms add up in an `i32`.
pub const CAP: i16 = 8191;

/// A [`Layer`] laid out for that instruction. It has a multiple of 8 outputs.
pub struct Matrix<const INPUTS: usize, const OUTPUTS: usize> {
    /// One for each two inputs.
    columns: Vec<Column<OUTPUTS>>,
    bias: [i32; OUTPUTS],
}

#[repr(align(32))]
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
            let (pair, weights) = (i32x8::splat(simd, pair).bitcast(), weights.as_flattened());
            for (sums, &weights) in
                sums.as_chunks_mut::<8>().0.iter_mut().zip(weights.as_chunks::<16>().0)
            {
                *sums = (multiply_pairs(pair, weights.simd_into(simd))
                    + i32x8::from_slice(simd, sums))
                .into();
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
pub fn dot<S: Simd>(simd: S, vectors: &[i16x16<S>], numbers: &[i16]) -> i32 {
    let mut sums = i32x8::splat(simd, 0);
    for (&vector, &numbers) in vectors.iter().zip(numbers.as_chunks::<16>().0) {
        sums += multiply_pairs(vector, numbers.simd_into(simd));
    }
    <[i32; 8]>::from(sums).into_iter().fold(0, i32::wrapping_add)
}

#[inline(always)]
fn multiply_pairs<S: Simd>(a: i16x16<S>, b: i16x16<S>) -> i32x8<S> {
    let (simd, factors): (S, [[i16; 16]; 2]) = (a.simd, [a.into(), b.into()]);
    fearless_simd::kernel!(
        #[cfg(target_arch = "x86_64")]
        #[inline(always)]
        fn with_avx2(avx2: Avx2, factors: [[i16; 16]; 2]) -> [i32; 8] {
            let [a, b] = zerocopy::transmute!(factors);
            zerocopy::transmute!(std::arch::x86_64::_mm256_madd_epi16(a, b))
        }
    );
    fearless_simd::kernel!(
        #[inline(always)]
        fn with_simd128(wasm: WasmSimd128, factors: [[i16; 16]; 2]) -> [i32; 8] {
            use std::arch::wasm32::{i32x4_dot_i16x8, v128};
            let [a, b]: [[v128; 2]; 2] = zerocopy::transmute!(factors);
            zerocopy::transmute!([i32x4_dot_i16x8(a[0], b[0]), i32x4_dot_i16x8(a[1], b[1])])
        }
    );
    let sums = match simd.level() {
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::Avx2(avx2) => with_avx2(avx2, factors),
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        fearless_simd::Level::WasmSimd128(wasm) => with_simd128(wasm, factors),
        _ => {
            let product = |i: usize| i32::from(factors[0][i]) * i32::from(factors[1][i]);
            std::array::from_fn(|i| product(2 * i).wrapping_add(product(2 * i + 1)))
        }
    };
    sums.simd_into(simd)
}
