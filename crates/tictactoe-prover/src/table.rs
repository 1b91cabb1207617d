//! The transposition table that the threads of the core's search share, without locks.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use tictactoe_core::mnk::prover::Hash;

use crate::Error;

/// How many moves can be marked as being searched. Marks that collide only cost some order.
const CLAIMS: usize = 1 << 12;
/// The buckets that are in use at first.
const FIRST_BUCKETS: usize = 1 << 12;
const PAGE_WORDS: usize = 512;

/// Buckets of two slots: the entry that took more work, then the newest.
///
/// A slot is its key, then its entry. The key is stored XORed with a hash of the entry, so a slot
/// that two threads wrote at once matches no key (Hyatt and Mann's lockless hashing).
///
/// Only a prefix is in use, and it doubles as it fills. Entries that were scattered over all of a
/// large table would each cost a page fault, which takes longer than a short proof's search.
pub struct Table {
    words: Vec<AtomicU64>,
    slot_len: usize,
    /// The buckets in use, and how many entries have been stored.
    buckets: AtomicUsize,
    stored: AtomicUsize,
    claims: Vec<AtomicU64>,
}

impl Table {
    pub fn new(bytes: usize, entry_len: usize) -> Result<Self, Error> {
        let slot_len = 2 + entry_len;
        let room = (bytes / 8 / (2 * slot_len)).max(1);
        // The system supplies zeroed memory only as it is used.
        let words = bytemuck::try_zeroed_vec(room * 2 * slot_len)
            .map_err(|()| Error::OutOfMemory { bytes })?;
        let (buckets, stored) = (room.min(FIRST_BUCKETS).into(), 0.into());
        Ok(Self { words, slot_len, buckets, stored, claims: bytemuck::zeroed_vec(CLAIMS) })
    }

    pub fn entry_len(&self) -> usize {
        self.slot_len - 2
    }

    pub fn get(&self, key: Hash, entry: &mut [u64]) -> bool {
        self.bucket(key).iter().any(|slot| {
            entry.iter_mut().zip(&slot[2..]).for_each(|(to, word)| *to = word.load(Relaxed));
            [slot[0].load(Relaxed), slot[1].load(Relaxed)] == sealed(key, entry)
        })
    }

    /// The first word of an entry is never 0, and is greater if the entry took more work.
    /// Growing takes long in a large table, so it ends as soon as `is_stopped`.
    pub fn put(&self, key: Hash, entry: &[u64], is_stopped: impl Fn() -> bool) {
        self.place(key, entry);
        let stored = self.stored.fetch_add(1, Relaxed).wrapping_add(1);
        if stored >= FIRST_BUCKETS && stored.is_power_of_two() {
            self.grow(stored.saturating_mul(2), is_stopped);
        }
    }

    fn place(&self, key: Hash, entry: &[u64]) {
        let [costliest, newest] = self.bucket(key);
        let mut slot = newest;
        if entry[0] >= costliest[2].load(Relaxed) {
            newest.iter().zip(costliest).for_each(|(to, at)| to.store(at.load(Relaxed), Relaxed));
            slot = costliest;
        }
        let seal = sealed(key, entry);
        slot.iter().zip(seal.iter().chain(entry)).for_each(|(to, &word)| to.store(word, Relaxed));
    }

    /// Marks a move as being searched, unless it is already.
    pub fn claim(&self, mv: u64) -> bool {
        let mark = &self.claims[mv as usize % CLAIMS];
        let found = mark.load(Relaxed);
        if found == 0 {
            mark.store(mv, Relaxed);
        }
        found != mv
    }

    pub fn release(&self, mv: u64) {
        let mark = &self.claims[mv as usize % CLAIMS];
        if mark.load(Relaxed) == mv {
            mark.store(0, Relaxed);
        }
    }

    /// Spreads the entries over up to `buckets`, unless `is_stopped`, which loses them.
    ///
    /// Meanwhile other threads read and write, and may even grow the table again. That can lose an
    /// entry or tear it, but a torn one matches no key.
    fn grow(&self, buckets: usize, is_stopped: impl Fn() -> bool) {
        let bucket_len = 2 * self.slot_len;
        let (old, new) = (self.buckets.load(Relaxed), buckets.min(self.words.len() / bucket_len));
        // A page that is first read, and only then written, faults twice.
        let pages =
            self.words[..new * bucket_len].iter().skip(old * bucket_len).step_by(PAGE_WORDS);
        pages.take_while(|_| !is_stopped()).for_each(|word| word.store(0, Relaxed));
        if self.buckets.fetch_max(new, Relaxed) >= new {
            return;
        }
        // An entry only ever moves up, so going down never meets one twice.
        let mut slots = vec![0; bucket_len];
        let filled = self.words[..old * bucket_len].chunks_exact(bucket_len);
        for bucket in filled.rev().take_while(|_| !is_stopped()) {
            for (copy, word) in slots.iter_mut().zip(bucket) {
                *copy = word.load(Relaxed);
                word.store(0, Relaxed);
            }
            for slot in slots.chunks_exact(self.slot_len).filter(|slot| slot[2] != 0) {
                self.place(sealed([slot[0], slot[1]], &slot[2..]), &slot[2..]);
            }
        }
    }

    fn bucket(&self, key: Hash) -> [&[AtomicU64]; 2] {
        let buckets = self.buckets.load(Relaxed);
        let start = ((u128::from(key[0]) * buckets as u128) >> 64) as usize * 2 * self.slot_len;
        self.words[start..][..2 * self.slot_len].split_at(self.slot_len).into()
    }
}

/// Seals a key, or unseals one. Each round is a bijection, so a change to any one word of the entry
/// always changes the result.
fn sealed(key: Hash, entry: &[u64]) -> Hash {
    const SEEDS: Hash = [0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344];
    let round = |hash: u64, &word: &u64| {
        let hash = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash ^ hash >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32)
    };
    [0, 1].map(|half| key[half] ^ entry.iter().fold(SEEDS[half], round))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_that_two_threads_store_survive_the_growth_of_the_table() {
        let table = Table::new(1 << 24, 2).unwrap();
        let key = |n: u64| [n.wrapping_mul(0x9E37_79B9_7F4A_7C15), n];
        let store = |first: u64| {
            (first..50_000).step_by(2).for_each(|n| table.put(key(n), &[n, !n], || false));
        };
        std::thread::scope(|scope| {
            scope.spawn(|| store(1));
            store(2);
        });
        let (mut entry, mut kept) = ([0; 2], 0);
        for n in 1..100_000 {
            if table.get(key(n), &mut entry) {
                assert_eq!(entry, [n, !n]);
                kept += 1;
            }
        }
        assert!((25_000..50_000).contains(&kept), "{kept} entries were kept");
        assert!(table.words[1 << 20..].iter().all(|word| word.load(Relaxed) == 0));
    }

    #[test]
    fn a_stop_interrupts_the_growth_of_the_table() {
        let table = Table::new(1 << 24, 2).unwrap();
        (1..FIRST_BUCKETS as u64).for_each(|n| table.put([n << 52, n], &[n, n], || false));
        table.put([0, 0], &[1, 1], || true);
        assert!(table.words[FIRST_BUCKETS * 8..].iter().all(|word| word.load(Relaxed) == 0));
    }

    #[test]
    fn an_entry_is_never_a_mix_of_two_writes() {
        let table = Table::new(0, 3).unwrap();
        let race = |thread: u64| {
            let (mut entry, mut found) = ([0; 3], 0);
            for n in (1..200_000).map(|n| 2 * n + thread) {
                table.put([n % 3 + 1, 7], &[n, !n, n % 3], || false);
                for key in 0..3 {
                    if table.get([key + 1, 7], &mut entry) {
                        assert_eq!(entry[1..], [!entry[0], key]);
                        found += 1;
                    }
                }
            }
            assert!(found > 1000);
        };
        std::thread::scope(|scope| {
            scope.spawn(|| race(0));
            race(1);
        });
    }
}
