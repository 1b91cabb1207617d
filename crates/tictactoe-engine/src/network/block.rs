//! Arithmetic on whole blocks.
//!
//! Elsewhere the compiler vectorises these short loops. For WebAssembly it unrolls them first, and
//! then cannot, so that target has its instructions written out.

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
