//! What the network has said of recent positions. Each iteration of a search meets most of the
//! last one's again. A position gets the same numbers from here as from the network.

use prefetch_index::prefetch_index;

use super::{Evaluation, Ranked};
use crate::board::{Point, Position};

const LEAST_BYTES: usize = 1 << 16;
const MOST_BYTES: usize = 1 << 22;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The high half of the position's hash, made odd so that a blank entry matches none.
    check: u32,
    evaluation: Evaluation,
    /// The last two moves, on which the policy depends, as they were when the moves were ranked.
    last_moves: [Point; 2],
    /// Where in the ring the ranked moves begin, as a count of all that were written before.
    start: u32,
    count: u32,
}

pub struct Cache {
    entries: Vec<Entry>,
    /// Ranked moves, of which the newest overwrite the oldest.
    ring: Vec<Ranked>,
    written: u32,
}

impl Cache {
    /// A cache of at most `bytes`, unless that is very few.
    pub fn new(bytes: usize) -> Self {
        let bytes = 1 << bytes.clamp(LEAST_BYTES, MOST_BYTES).ilog2();
        Self {
            entries: vec![Entry::default(); bytes / 2 / size_of::<Entry>()],
            ring: vec![Ranked::default(); bytes / 2 / size_of::<Ranked>()],
            written: 0,
        }
    }

    #[inline(always)]
    pub fn evaluation(&self, position: &Position) -> Option<Evaluation> {
        self.entry(position).map(|entry| entry.evaluation)
    }

    #[inline(always)]
    pub fn moves(&self, position: &Position) -> Option<&[Ranked]> {
        let entry = self.entry(position).filter(|entry| {
            let is_whole = self.written.wrapping_sub(entry.start) as usize <= self.ring.len();
            entry.count > 0 && entry.last_moves == position.last_moves() && is_whole
        })?;
        Some(&self.ring[self.in_ring(entry.start)..][..entry.count as usize])
    }

    #[inline(always)]
    pub fn keep(&mut self, position: &Position, evaluation: Evaluation, moves: &[Ranked]) {
        let room = self.ring.len() - self.in_ring(self.written);
        let start = self.written.wrapping_add(if moves.len() > room { room as u32 } else { 0 });
        let ((index, check), first) = (self.place(position.hash()), self.in_ring(start));
        let (last_moves, count) = (position.last_moves(), moves.len() as u32);
        self.entries[index] = Entry { check, evaluation, last_moves, start, count };
        self.ring[first..][..moves.len()].copy_from_slice(moves);
        self.written = start.wrapping_add(count);
    }

    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch_index(&self.entries, self.place(hash).0);
    }

    #[inline(always)]
    fn entry(&self, position: &Position) -> Option<&Entry> {
        let (index, check) = self.place(position.hash());
        Some(&self.entries[index]).filter(|entry| entry.check == check)
    }

    /// The index of a hash's entry, and its check.
    #[inline(always)]
    fn place(&self, hash: u64) -> (usize, u32) {
        (
            ((u64::from(hash as u32) * self.entries.len() as u64) >> 32) as usize,
            (hash >> 32) as u32 | 1,
        )
    }

    #[inline(always)]
    fn in_ring(&self, count: u32) -> usize {
        count as usize & (self.ring.len() - 1)
    }
}
