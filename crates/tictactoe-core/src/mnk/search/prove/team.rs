//! How searches of one position on several threads help each other.
//!
//! They share a transposition table. Among the attacker's moves, each thread puts off those that
//! another is searching, as in Weill's ABDADA. They search the defender's moves together, and the
//! attacker's first move in the real game, since that one often settles the position.

use crate::search::Key;

/// One thread's link to the others.
pub trait Team {
    /// Fills `entry` with what was stored under `key`, and says whether anything was.
    fn get(&self, key: Key, entry: &mut [u64]) -> bool;

    /// Stores an entry that took `work` nodes. All entries of one search have the same length.
    fn put(&self, key: Key, entry: &[u64], work: u64);

    /// Marks a move as being searched, unless another thread has. This only orders moves.
    fn claim(&self, mv: u64) -> bool;

    /// Takes off this thread's mark, if the move has one.
    fn release(&self, mv: u64);
}
