//! The memory of the transposition table.

use std::sync::atomic::AtomicU64;

use zerocopy::{FromBytes, IntoBytes};

const CACHE_LINE: usize = 64;

/// Zeroed memory, whose pages are touched only as they are used.
pub struct Memory(
    #[cfg(target_os = "linux")] memmap2::MmapMut,
    #[cfg(not(target_os = "linux"))] Vec<u64>,
);

impl Memory {
    /// Room for so many words, or `None` if the system refuses it.
    #[cfg(target_os = "linux")]
    pub fn new(words: usize) -> Option<Self> {
        memmap2::MmapMut::map_anon(words.checked_mul(8)?).ok().map(Self)
    }

    #[cfg(not(target_os = "linux"))]
    pub fn new(words: usize) -> Option<Self> {
        zerocopy::FromZeros::new_vec_zeroed(words + CACHE_LINE / 8).ok().map(Self)
    }

    /// Asks Linux for huge pages. A search jumps all over its table, and with small pages it can
    /// spend a third of its time on page faults and misses of the TLB.
    pub fn prefer_huge_pages(&self) {
        #[cfg(target_os = "linux")]
        let _ = self.0.advise(memmap2::Advice::HugePage);
    }

    /// At least the words that were asked for, from the start of a cache line.
    pub fn words(&mut self) -> &mut [AtomicU64] {
        let bytes = self.0[..].as_mut_bytes();
        let skipped = bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        FromBytes::mut_from_bytes(&mut bytes[skipped..]).expect("they are whole, aligned words")
    }
}
