//! Arithmetic on whole blocks.

use fearless_simd::{Bytes, Simd, SimdBase, SimdInto, i16x16, u8x32, u16x16};

use super::{BLOCK, Block};

pub const ZERO: Block = [0; BLOCK];

// Elsewhere the compiler vectorises these loops. For WebAssembly it does not.
macro_rules! lanewise {
    ($($name:ident: $plain:ident, $wasm:ident;)*) => {$(
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        #[inline(always)]
        pub fn $name(a: Block, b: Block) -> Block {
            let mut result = ZERO;
            for i in 0..BLOCK {
                result[i] = a[i].$plain(b[i]);
            }
            result
        }

        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        #[inline(always)]
        pub fn $name(a: Block, b: Block) -> Block {
            use std::arch::wasm32::{$wasm, v128};
            let [a, b]: [[v128; 2]; 2] = zerocopy::transmute!([a, b]);
            zerocopy::transmute!([$wasm(a[0], b[0]), $wasm(a[1], b[1])])
        }
    )*};
}

lanewise! {
    add: wrapping_add, i8x16_add;
    saturating_add: saturating_add, i8x16_add_sat;
    min: min, i8x16_min;
    max: max, i8x16_max;
}

/// The two halves of a block that has no negative number, in 16 bits.
#[inline(always)]
pub fn widen<S: Simd>(simd: S, block: &Block) -> [i16x16<S>; 2] {
    let [low, high]: [[u8; 16]; 2] = zerocopy::transmute!(*block);
    [
        simd.widen_u8x16(low.simd_into(simd)).bitcast(),
        simd.widen_u8x16(high.simd_into(simd)).bitcast(),
    ]
}

/// The sums and the maxima of at most 400 blocks that have no negative number.
///
/// Two numbers are added at once, as the bytes of one `u16`. The sum of the odd ones is kept too,
/// and at the end is taken away from the sum of both.
#[derive(Clone, Copy)]
pub struct Pool<S: Simd> {
    both: u16x16<S>,
    odd: u16x16<S>,
    maxima: u8x32<S>,
}

impl<S: Simd> Pool<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = u16x16::splat(simd, 0);
        Self { both: zero, odd: zero, maxima: zero.bitcast() }
    }

    #[inline(always)]
    pub fn add(&mut self, block: Block) {
        let (simd, bytes): (S, [u8; BLOCK]) = (self.both.simd, zerocopy::transmute!(block));
        let bytes: u8x32<S> = bytes.simd_into(simd);
        let pairs: u16x16<S> = bytes.bitcast();
        self.both += pairs;
        self.odd += pairs >> 8;
        self.maxima = simd.max_u8x32(self.maxima, bytes);
    }

    #[inline(always)]
    pub fn sums(self) -> [u16x16<S>; 2] {
        self.both.simd.interleave_u16x16(self.both - (self.odd << 8), self.odd).into()
    }

    #[inline(always)]
    pub fn maxima(self) -> [i16x16<S>; 2] {
        widen(self.both.simd, &zerocopy::transmute!(<[u8; BLOCK]>::from(self.maxima)))
    }
}
