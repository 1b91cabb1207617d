//! The transposition table that the threads of the core's search share, without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use tictactoe_core::mnk::prover::Hash;

use crate::Error;

/// How many moves can be marked as being searched. Marks that collide only cost some order.
const CLAIMS: usize = 1 << 12;

/// Buckets of two slots: the entry that took more work, then the newest.
///
/// A slot is its key, then its entry. The key is stored XORed with a hash of the entry, so a slot
/// that two threads wrote at once matches no key (Hyatt and Mann's lockless hashing).
pub struct Table {
    words: Vec<AtomicU64>,
    slot_len: usize,
    claims: Vec<AtomicU64>,
}

impl Table {
    pub fn new(bytes: usize, entry_len: usize) -> Result<Self, Error> {
        let slot_len = 2 + entry_len;
        let len = (bytes / 8 / (2 * slot_len)).max(1) * 2 * slot_len;
        // The system supplies zeroed memory only as it is used.
        let words = bytemuck::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory { bytes })?;
        Ok(Self { words, slot_len, claims: bytemuck::zeroed_vec(CLAIMS) })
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

    /// Of two entries, the one whose first word is greater took more work.
    pub fn put(&self, key: Hash, entry: &[u64]) {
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

    fn bucket(&self, key: Hash) -> [&[AtomicU64]; 2] {
        let buckets = self.words.len() / (2 * self.slot_len);
        let start = ((u128::from(key[0]) * buckets as u128) >> 64) as usize * 2 * self.slot_len;
        self.words[start..][..2 * self.slot_len].split_at(self.slot_len).into()
    }
}

/// Each round is a bijection, so a change to any one word of the entry always changes the result.
fn sealed(key: Hash, entry: &[u64]) -> Hash {
    let round = |hash: u64, &word: &u64| {
        let hash = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (hash ^ hash >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32)
    };
    key.map(|half| half ^ entry.iter().fold(half, round))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_never_a_mix_of_two_writes() {
        let table = Table::new(0, 3).unwrap();
        let race = |thread: u64| {
            let (mut entry, mut found) = ([0; 3], 0);
            for n in (1..200_000).map(|n| 2 * n + thread) {
                table.put([n % 3 + 1, 7], &[n, !n, n % 3]);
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
