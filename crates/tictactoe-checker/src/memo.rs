//! Results that are already checked. This only saves time.

use std::collections::HashMap;
use std::hash::Hash;

/// A result is kept if it took at least this many positions to check.
const LEAST_WORK: u64 = 16;
const MOST_ENTRIES: usize = 200_000;

/// A map of bounded size. Keys are whole positions and are compared in full, so no hash is trusted.
pub struct Memo<K, V>(HashMap<K, (V, u64)>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.0.get(key).map(|(value, _)| value.clone())
    }

    /// Keeps a result that took `work` positions. When full, it forgets the cheapest half or more.
    pub fn put(&mut self, key: K, value: &V, work: u64) {
        if work >= LEAST_WORK {
            self.0.insert(key, (value.clone(), work));
        }
        if self.0.len() > MOST_ENTRIES {
            let mut floor = LEAST_WORK;
            while self.0.len() > MOST_ENTRIES / 2 {
                floor *= 4;
                self.0.retain(|_, (_, work)| *work >= floor);
            }
        }
    }
}
