//! Arithmetic on whole blocks, and dot products.
//!
//! Elsewhere the compiler vectorises these short loops. For WebAssembly it does not, so that target
//! has its instructions written out.

use super::{Block, GROUP};

pub const ZERO: Block = [0; 2 * GROUP];

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use std::arch::wasm32::{self as wasm, v128};

macro_rules! lanewise {
    ($($name:ident: $plain:ident, $wasm:ident;)*) => {$(
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        #[inline(always)]
        pub fn $name(a: Block, b: Block) -> Block {
            let mut result = ZERO;
            for i in 0..2 * GROUP {
                result[i] = a[i].$plain(b[i]);
            }
            result
        }

        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        #[inline(always)]
        pub fn $name(a: Block, b: Block) -> Block {
            let [a, b]: [[v128; 2]; 2] = zerocopy::transmute!([a, b]);
            zerocopy::transmute!([wasm::$wasm(a[0], b[0]), wasm::$wasm(a[1], b[1])])
        }
    )*};
}

lanewise! {
    add: wrapping_add, i8x16_add;
    saturating_add: saturating_add, i8x16_add_sat;
    min: min, i8x16_min;
    max: max, i8x16_max;
}

/// The sums of some blocks that have no negative number.
///
/// Two numbers are added at once, as the bytes of one `u16`. The sum of the odd ones is kept too,
/// and at the end is taken away from the sum of both.
#[derive(Clone, Copy, Default)]
pub struct Sums {
    both: [u16; GROUP],
    odd: [u16; GROUP],
}

impl Sums {
    #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
    #[inline(always)]
    pub fn add(&mut self, block: &Block) {
        for i in 0..GROUP {
            let pair = u16::from_le_bytes([block[2 * i] as u8, block[2 * i + 1] as u8]);
            self.both[i] = self.both[i].wrapping_add(pair);
            self.odd[i] = self.odd[i].wrapping_add(pair >> 8);
        }
    }

    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    #[inline(always)]
    pub fn add(&mut self, block: &Block) {
        use wasm::{u16x8_add as add, u16x8_shr as shift};
        let [low, high]: [v128; 2] = zerocopy::transmute!(*block);
        let [both, odd]: [[v128; 2]; 2] = zerocopy::transmute!([self.both, self.odd]);
        self.both = zerocopy::transmute!([add(both[0], low), add(both[1], high)]);
        self.odd = zerocopy::transmute!([add(odd[0], shift(low, 8)), add(odd[1], shift(high, 8))]);
    }

    /// The sum of the numbers at `index`.
    #[inline(always)]
    pub const fn get(&self, index: usize) -> u16 {
        let (both, odd) = (self.both[index / 2], self.odd[index / 2]);
        if index % 2 == 1 { odd } else { both.wrapping_sub(odd << 8) }
    }
}

/// `N` is a multiple of 8.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
#[inline(always)]
pub fn dot<const N: usize, T: Copy + Into<i32>>(weights: &[i16; N], inputs: &[T]) -> i32 {
    let (inputs, mut sum) = (&inputs[..N], 0_i32);
    for i in 0..N {
        sum = sum.wrapping_add(i32::from(weights[i]) * inputs[i].into());
    }
    sum
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[inline(always)]
pub fn dot<const N: usize, T>(weights: &[i16; N], inputs: &[T]) -> i32
where
    T: zerocopy::IntoBytes + zerocopy::Immutable,
{
    let (inputs, mut sums) = (zerocopy::IntoBytes::as_bytes(&inputs[..N]), wasm::i32x4_splat(0));
    for (i, weights) in weights.as_chunks::<8>().0.iter().enumerate() {
        let inputs = match size_of::<T>() {
            1 => wasm::i16x8_extend_low_i8x16(wasm::u64x2_splat(u64::from_le_bytes(
                inputs.as_chunks().0[i],
            ))),
            _ => zerocopy::transmute!(inputs.as_chunks::<16>().0[i]),
        };
        sums = wasm::i32x4_add(sums, wasm::i32x4_dot_i16x8(zerocopy::transmute!(*weights), inputs));
    }
    let lanes: [i32; 4] = zerocopy::transmute!(sums);
    lanes.into_iter().fold(0, i32::wrapping_add)
}
