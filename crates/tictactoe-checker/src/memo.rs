//! Results that are already checked. This only saves time.

use std::collections::HashMap;
use std::hash::Hash;

/// A result is kept if it took at least this many positions to check.
const LEAST_WORK: u64 = 16;
const MOST_ENTRIES: usize = 200_000;

/// A map of bounded size. Keys are whole positions and are compared in full, so no hash is trusted.
///
/// A key has all that its result depends on, so forgetting one changes nothing but the time.
pub struct Memo<K, V> {
    entries: HashMap<K, Entry<V>>,
    bytes: usize,
    most_bytes: usize,
}

struct Entry<V> {
    value: V,
    work: u64,
    bytes: usize,
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// While a table grows, the old one and a new one of twice the size both exist.
    const SLOT_BYTES: usize = 4 * size_of::<(K, Entry<V>)>();

    pub fn new(most_bytes: usize) -> Self {
        Self { entries: HashMap::new(), bytes: 0, most_bytes }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.get(key).map(|entry| entry.value.clone())
    }

    /// Keeps a result that took `work` positions, and owns `heap` bytes with its key. When full,
    /// it forgets the cheapest half or more.
    pub fn put(&mut self, key: K, value: &V, work: u64, heap: usize) {
        if work >= LEAST_WORK {
            let bytes = heap + Self::SLOT_BYTES;
            self.entries.insert(key, Entry { value: value.clone(), work, bytes });
            self.bytes += bytes;
        }
        if self.entries.len() > MOST_ENTRIES || self.bytes > self.most_bytes {
            let mut floor = LEAST_WORK;
            while self.entries.len() > MOST_ENTRIES / 2 || self.bytes > self.most_bytes / 2 {
                floor *= 4;
                self.entries.retain(|_, entry| entry.work >= floor);
                self.bytes = self.entries.values().map(|entry| entry.bytes).sum();
            }
        }
    }
}
