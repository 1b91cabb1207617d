//! Arithmetic on whole blocks.

use fearless_simd::prelude::*;
use fearless_simd::{i8x32, i16x32, u8x32, u16x16, u16x32};

use super::Block;

#[inline(always)]
pub fn load<S: Simd>(simd: S, block: &Block) -> i8x32<S> {
    i8x32::from_slice(simd, block)
}

/// A block that has no negative number, in 16 bits.
#[inline(always)]
pub fn widen<S: Simd>(block: i8x32<S>) -> i16x32<S> {
    let (low, high) = block.bitcast::<u8x32<S>>().widen();
    low.combine(high).bitcast()
}

/// The sums and the maxima of at most 400 blocks that have no negative number.
///
/// Two numbers are added at once, as the bytes of one `u16`. The sum of the odd ones is kept too,
/// and at the end is taken away from the sum of both.
#[derive(Clone, Copy)]
pub struct Pool<S: Simd> {
    both: u16x16<S>,
    odd: u16x16<S>,
    maxima: i8x32<S>,
}

impl<S: Simd> Pool<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        let zero = u16x16::splat(simd, 0);
        Self { both: zero, odd: zero, maxima: zero.bitcast() }
    }

    #[inline(always)]
    pub fn add(&mut self, block: i8x32<S>) {
        let pairs: u16x16<S> = block.bitcast();
        self.both += pairs;
        self.odd += pairs >> 8;
        self.maxima = self.maxima.max(block);
    }

    #[inline(always)]
    pub fn sums(self) -> u16x32<S> {
        let (low, high) = (self.both - (self.odd << 8)).interleave(self.odd);
        low.combine(high)
    }

    #[inline(always)]
    pub fn maxima(self) -> i16x32<S> {
        widen(self.maxima)
    }
}
