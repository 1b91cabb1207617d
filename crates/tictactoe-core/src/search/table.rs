//! The transposition table of every exact search, on one thread or on several.

use core::cell::Cell;
use core::ops::Deref;

/// Eight bytes of a solver's table.
///
/// It is a plain integer so that `vec![0; n]` gets memory which the system supplies only on use.
pub type Slot = u64;

/// A 128-bit hash of a position, and of the question that is asked about it.
pub type Key = [u64; 2];

const KEY_LEN: usize = 2;
/// The most words in an entry.
const LONGEST_ENTRY: usize = 21;
/// The buckets in use at first. Their number is multiplied by four each time that they fill.
const FIRST_BUCKETS: u64 = 64;
/// While the table grows, the caller is asked whether to stop after this many buckets.
const BUCKETS_PER_POLL: usize = 4096;

/// A word of a table's memory, which is written through a shared reference.
pub trait Word: Default {
    /// Whether two threads may write it at once.
    const IS_SHARED: bool;

    fn read(&self) -> u64;

    fn write(&self, value: u64);

    /// Adds one, and gives the new value.
    fn increment(&self) -> u64;
}

impl Word for Cell<u64> {
    const IS_SHARED: bool = false;

    #[inline]
    fn read(&self) -> u64 {
        self.get()
    }

    #[inline]
    fn write(&self, value: u64) {
        self.set(value);
    }

    #[inline]
    fn increment(&self) -> u64 {
        self.set(self.get() + 1);
        self.get()
    }
}

#[cfg(target_has_atomic = "64")]
impl Word for core::sync::atomic::AtomicU64 {
    const IS_SHARED: bool = true;

    #[inline]
    fn read(&self) -> u64 {
        self.load(core::sync::atomic::Ordering::Relaxed)
    }

    #[inline]
    fn write(&self, value: u64) {
        self.store(value, core::sync::atomic::Ordering::Relaxed);
    }

    #[inline]
    fn increment(&self) -> u64 {
        self.fetch_add(1, core::sync::atomic::Ordering::Relaxed) + 1
    }
}

/// Buckets of two places: for the entry that took more work, and for the newest.
///
/// A place holds a key and then an entry. All the entries of one table have the same length. The
/// first word of an entry is never 0, and is greater if the entry took more work.
///
/// Only a prefix of the memory is in use, and it grows as it fills. The rest is never touched, so a
/// short proof costs the same with any table, and the memory may hold anything at first.
///
/// Threads share it without locks. A key is then stored XORed with a hash of its entry, so a place
/// that two threads wrote at once matches no key (Hyatt and Mann's lockless hashing).
#[derive(Debug)]
pub struct Table<M, W> {
    memory: M,
    buckets: W,
    stored: W,
}

/// A table for one thread.
pub type OwnTable<'a> = Table<&'a [Cell<Slot>], Cell<Slot>>;

impl<'a> OwnTable<'a> {
    /// An empty table in the caller's slots.
    pub fn in_slots(slots: &'a mut [Slot]) -> Self {
        Self::new(Cell::from_mut(slots).as_slice_of_cells())
    }
}

impl<M: Deref<Target = [W]>, W: Word> Table<M, W> {
    /// An empty table.
    pub fn new(memory: M) -> Self {
        Self { memory, buckets: W::default(), stored: W::default() }
    }

    /// Fills `entry` with what is stored under `key`, and says whether anything is.
    #[inline(always)]
    pub fn get(&self, key: Key, entry: &mut [u64]) -> bool {
        self.bucket(key, entry.len()).into_iter().flatten().any(|place| {
            let stored = [place[0].read(), place[1].read()];
            (W::IS_SHARED || stored == key) && {
                entry.iter_mut().zip(&place[KEY_LEN..]).for_each(|(to, at)| *to = at.read());
                entry[0] != 0 && stored == Self::sealed(key, entry)
            }
        })
    }

    /// Stores `entry`. Growing takes long in a large table, so that ends once `stop` returns true.
    #[inline(always)]
    pub fn put(&self, key: Key, entry: &[u64], stop: &mut dyn FnMut() -> bool) {
        let stored = self.stored.increment();
        let is_full =
            stored >= FIRST_BUCKETS && stored.is_power_of_two() && stored.ilog2() & 1 == 0;
        if stored == 1 || is_full {
            self.grow((4 * stored).max(FIRST_BUCKETS), entry.len(), stop);
        }
        self.place(key, entry);
    }

    #[inline(always)]
    fn place(&self, key: Key, entry: &[u64]) {
        let Some([costliest, newest]) = self.bucket(key, entry.len()) else { return };
        let place = if [costliest[0].read(), costliest[1].read()] == key {
            costliest
        } else if entry[0] >= costliest[KEY_LEN].read() {
            newest.iter().zip(costliest).for_each(|(to, at)| to.write(at.read()));
            costliest
        } else {
            newest
        };
        let (head, rest) = place.split_at(KEY_LEN);
        head.iter().zip(Self::sealed(key, entry)).for_each(|(to, word)| to.write(word));
        rest.iter().zip(entry).for_each(|(to, &word)| to.write(word));
    }

    /// Spreads the entries over up to `buckets`.
    ///
    /// A stop may lose entries, and so may a thread that uses the table meanwhile. Neither can make
    /// an entry false.
    #[cold]
    fn grow(&self, buckets: u64, entry_len: usize, stop: &mut dyn FnMut() -> bool) {
        let place_len = KEY_LEN + entry_len;
        let (old, room) = (self.buckets.read() as usize, self.memory.len() / (2 * place_len));
        let new = buckets.min(room as u64) as usize;
        let mut is_stopped = |done: usize| (done + 1).is_multiple_of(BUCKETS_PER_POLL) && stop();
        let bucket = |index: usize| &self.memory[2 * place_len * index..][..2 * place_len];
        for index in old..new {
            if is_stopped(index - old) {
                return;
            }
            bucket(index).iter().for_each(|word| word.write(0));
        }
        if new <= self.buckets.read() as usize {
            return;
        }
        self.buckets.write(new as u64);
        // An entry only ever moves up, so going down never meets one twice.
        let mut copy = [0; 2 * (KEY_LEN + LONGEST_ENTRY)];
        for index in (0..old).rev().take_while(|&index| !is_stopped(index)) {
            for (copy, word) in copy.iter_mut().zip(bucket(index)) {
                *copy = word.read();
                word.write(0);
            }
            for place in copy.chunks_exact(place_len).take(2).filter(|place| place[KEY_LEN] != 0) {
                let entry = &place[KEY_LEN..];
                self.place(Self::sealed([place[0], place[1]], entry), entry);
            }
        }
    }

    #[inline(always)]
    fn bucket(&self, key: Key, entry_len: usize) -> Option<[&[W]; 2]> {
        let (buckets, place_len) = (self.buckets.read(), KEY_LEN + entry_len);
        let index = ((u128::from(key[0]) * u128::from(buckets)) >> 64) as usize;
        let places = || self.memory[2 * place_len * index..][..2 * place_len].split_at(place_len);
        (buckets > 0).then(|| places().into())
    }

    /// Turns a key into the form in which it is stored, or back. Each round is a bijection, so a
    /// change to any one word of the entry always changes the result.
    #[inline(always)]
    fn sealed(key: Key, entry: &[u64]) -> Key {
        const SEEDS: Key = [0x243F_6A88_85A3_08D3, 0x1319_8A2E_0370_7344];
        let round = |hash: u64, &word: &u64| {
            let hash = (hash ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            (hash ^ hash >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32)
        };
        match W::IS_SHARED {
            true => [0, 1].map(|half| key[half] ^ entry.iter().fold(SEEDS[half], round)),
            false => key,
        }
    }
}

#[cfg(test)]
mod tests {
    use core::sync::atomic::AtomicU64;
    use std::vec::Vec;

    use super::*;

    fn key(n: u64) -> Key {
        [n.wrapping_mul(0x9E37_79B9_7F4A_7C15), n]
    }

    fn shared(words: usize) -> Table<Vec<AtomicU64>, AtomicU64> {
        Table::new((0..words).map(|_| AtomicU64::new(0)).collect())
    }

    #[test]
    fn a_second_entry_for_a_key_replaces_the_first() {
        let mut slots = [u64::MAX; 600];
        let (table, mut entry) = (Table::in_slots(&mut slots), [0]);
        for value in [5, 9, 2] {
            table.put(key(1), &[value], &mut || false);
            assert!(table.get(key(1), &mut entry) && entry == [value]);
        }
        assert!(!table.get([0, 0], &mut entry));
    }

    #[test]
    fn a_stop_interrupts_the_growth_of_a_large_table() {
        const UNTOUCHED: u64 = u64::MAX;
        let mut slots = std::vec![UNTOUCHED; 1 << 20];
        let (table, mut entry) = (Table::in_slots(&mut slots), [0]);
        (1..100_000).for_each(|n| table.put(key(n), &[n], &mut || true));
        assert!(table.get(key(99_999), &mut entry) && entry == [99_999]);
        assert!(slots[1 << 16..].iter().all(|&slot| slot == UNTOUCHED));
    }

    /// The entries that are left after two threads have made the table grow. Each must be true.
    fn kept_from_two_threads(is_race: bool) -> usize {
        let table = shared(1 << 21);
        let store = |first: u64| {
            (first..50_000).step_by(2).for_each(|n| table.put(key(n), &[n, !n], &mut || false));
        };
        std::thread::scope(|scope| {
            let other = scope.spawn(|| store(1));
            if !is_race {
                other.join().unwrap();
            }
            store(2);
        });
        assert!(table.memory[1 << 20..].iter().all(|word| word.read() == 0));
        let is_kept = |&n: &u64| {
            let mut entry = [0; 2];
            let is_found = table.get(key(n), &mut entry);
            assert!(!is_found || entry == [n, !n]);
            is_found
        };
        (1..100_000).filter(is_kept).count()
    }

    /// How many a race loses depends on when the system pauses the thread that grows the table.
    #[test]
    fn growth_keeps_entries_and_a_race_with_it_makes_none_false() {
        assert!((40_000..50_000).contains(&kept_from_two_threads(false)));
        assert!((1..50_000).contains(&kept_from_two_threads(true)));
    }

    #[test]
    fn an_entry_is_never_a_mix_of_two_writes() {
        let table = shared(10);
        let race = |thread: u64| {
            let (mut entry, mut found) = ([0; 3], 0);
            for n in (1..200_000).map(|n| 2 * n + thread) {
                table.put([n % 3 + 1, 7], &[n, !n, n % 3], &mut || false);
                for key in 0..3 {
                    if table.get([key + 1, 7], &mut entry) {
                        assert_eq!(entry[1..], [!entry[0], key]);
                        found += 1;
                    }
                }
            }
            found
        };
        let found = std::thread::scope(|scope| {
            let other = scope.spawn(|| race(0));
            race(1) + other.join().unwrap()
        });
        assert!(found > 1000);
    }
}
