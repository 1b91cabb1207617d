//! How a table knows a position.

use core::hash::Hasher;

use super::State;

pub(super) const KEY_BITS: u32 = 96;

/// The game's own key, or else 94 bits of a hash. It is never 0.
#[inline]
pub(super) fn key_of(state: &impl State) -> u128 {
    let hashed = || {
        let mut hasher = WideHasher(0);
        state.hash(&mut hasher);
        hasher.0 >> (128 - KEY_BITS) | 3 << (KEY_BITS - 2)
    };
    state.key().map_or_else(hashed, |key| u128::from(key) | 1 << (KEY_BITS - 1))
}

/// Each step is one to one, and spreads every bit over all 128.
struct WideHasher(u128);

impl Hasher for WideHasher {
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            self.write_u64(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
        let bits = (self.0 ^ u128::from(word)).wrapping_add(ODD).wrapping_mul(ODD);
        self.0 = (bits ^ bits >> 64).wrapping_mul(ODD);
    }

    fn finish(&self) -> u64 {
        (self.0 >> 64) as u64
    }
}
