//! The transposition table: what has been proved so far, in the caller's memory.

use super::proof::{Attacks, Proof};
use super::team::{Hash, Team};
use crate::mnk::Slot;
use crate::mnk::search::budget::{Budget, Halted};
use crate::mnk::search::position::{Bits, PerBit};

#[derive(Clone, Copy)]
pub struct Key(Hash);

/// Which search a proof comes from.
#[derive(Clone, Copy)]
pub enum Question {
    MakerBreaker,
    Real(Attacks),
}

impl Key {
    pub fn new(question: Question, parts: &[&[u64]]) -> Self {
        /// A bijection in which every bit affects every other.
        fn stir(word: u64, multiplier: u64) -> u64 {
            let round = |word: u64| (word ^ word >> 32).wrapping_mul(multiplier);
            let word = round(round(word));
            word ^ word >> 29
        }
        const MULTIPLIERS: [u64; 2] = [0xD6E8_FEB8_6659_FD93, 0x9E37_79B9_7F4A_7C15];
        let question = match question {
            Question::MakerBreaker => 1,
            Question::Real(Attacks::All) => 2,
            Question::Real(Attacks::Threats(left)) => 3 + u64::from(left),
        };
        let mut lanes = MULTIPLIERS.map(|multiplier| stir(question, multiplier));
        for &word in parts.iter().copied().flatten() {
            lanes = [0, 1].map(|lane| stir(lanes[lane] ^ word, MULTIPLIERS[lane]));
        }
        Self(lanes)
    }

    /// A hash of one move in the position.
    const fn of_move(self, cell: usize) -> u64 {
        self.0[0].wrapping_add(cell as u64)
    }
}

/// Buckets of two entries: the one that took more work, then the newest.
///
/// Only a prefix of the memory is in use, and it grows as it fills. So the rest is never cleared
/// or even touched, and a small solve costs the same with any table.
pub struct Table<'a, const C: usize> {
    memory: &'a mut [Slot],
    buckets: usize,
    stored: usize,
    /// If there is a team, its table is used in place of `memory`.
    team: Option<&'a dyn Team>,
}

/// An entry is its key, a word of facts, then its zone. The facts are 0 only in an empty entry.
const FACTS: usize = 2;
const ZONE: usize = 3;
const LONGEST_ENTRY: usize = ZONE + 7;
const WINS_BIT: u64 = 1 << 16;
const WORK_SHIFT: u32 = 17;
/// While the table grows, the caller is polled after this many buckets.
const BUCKETS_PER_POLL: usize = 4096;

impl<'a, const C: usize> Table<'a, C> {
    const ENTRY: usize = ZONE + C;
    const BUCKET: usize = 2 * Self::ENTRY;

    pub const fn new(memory: &'a mut [Slot], team: Option<&'a dyn Team>) -> Self {
        Self { memory, buckets: 0, stored: 0, team }
    }

    pub fn get(&self, key: Key) -> Option<Proof<C>> {
        let mut copy = [0; LONGEST_ENTRY];
        let entry = if let Some(team) = self.team {
            team.get(key.0, &mut copy[FACTS..Self::ENTRY]).then_some(&copy[..])?
        } else {
            let start = self.bucket_start(key.0[0])?;
            let mut entries = self.memory[start..][..Self::BUCKET].chunks_exact(Self::ENTRY);
            entries.find(|entry| entry[..FACTS] == key.0 && entry[FACTS] != 0)?
        };
        Some(Proof {
            wins: entry[FACTS] & WINS_BIT != 0,
            cell: usize::from(entry[FACTS] as u16).checked_sub(1),
            zone: Bits(core::array::from_fn(|word| entry[ZONE + word])),
        })
    }

    /// Stores a proof whose search began at the node count `started`.
    pub fn put(&mut self, key: Key, proof: &Proof<C>, started: u64, budget: &mut Budget) {
        let (work, cell) = (budget.nodes() - started, proof.cell.map_or(0, |cell| cell as u64 + 1));
        let facts = (work + 1) << WORK_SHIFT | (u64::from(proof.wins) * WINS_BIT) | cell;
        if let Some(team) = self.team {
            let mut entry = [facts; LONGEST_ENTRY];
            entry[ZONE..Self::ENTRY].copy_from_slice(&proof.zone.0);
            return team.put(key.0, &entry[FACTS..Self::ENTRY], work);
        }
        if self.stored >= self.buckets && self.grow(budget).is_err() {
            // The entries are half moved, and a stopped search has no more use for them.
            (self.memory, self.buckets) = (&mut [], 0);
        }
        self.stored = self.stored.saturating_add(1);
        self.place(key, facts, &proof.zone.0);
    }

    /// The best of the moves `among` that no other thread is searching, or else the best of all.
    pub fn claim(&self, key: Key, scores: &PerBit<f32, C>, among: Bits<C>) -> Option<usize> {
        let unclaimed =
            |team: &dyn Team| scores.descending(among).find(|&at| team.claim(key.of_move(at)));
        self.team.and_then(unclaimed).or_else(|| scores.highest(among))
    }

    /// Ends the [`claim`](Self::claim) of a move.
    pub fn release(&self, key: Key, cell: usize) {
        if let Some(team) = self.team {
            team.release(key.of_move(cell));
        }
    }

    fn place(&mut self, key: Key, facts: u64, zone: &[u64]) {
        let Some(start) = self.bucket_start(key.0[0]) else { return };
        let (costliest, newest) = self.memory[start..][..Self::BUCKET].split_at_mut(Self::ENTRY);
        let entry = if facts >= costliest[FACTS] {
            newest.copy_from_slice(costliest);
            costliest
        } else {
            newest
        };
        entry[..ZONE].copy_from_slice(&[key.0[0], key.0[1], facts]);
        entry[ZONE..].copy_from_slice(zone);
    }

    fn bucket_start(&self, hash: u64) -> Option<usize> {
        let bucket = (u128::from(hash) * self.buckets as u128) >> 64;
        (self.buckets > 0).then_some(bucket as usize * Self::BUCKET)
    }

    /// Quadruples the part in use. That takes long in a large table, so the caller may stop it.
    fn grow(&mut self, budget: &mut Budget) -> Result<(), Halted> {
        let old = self.buckets;
        self.buckets = (old * 4).max(64).min(self.memory.len() / Self::BUCKET);
        if self.buckets == old {
            return Ok(());
        }
        let added = &mut self.memory[old * Self::BUCKET..self.buckets * Self::BUCKET];
        for chunk in added.chunks_mut(BUCKETS_PER_POLL * Self::BUCKET) {
            chunk.fill(0);
            if chunk.len() == BUCKETS_PER_POLL * Self::BUCKET {
                budget.poll()?;
            }
        }
        // An entry only ever moves up, so going down never meets one twice.
        for bucket in (0..old).rev() {
            if (bucket + 1).is_multiple_of(BUCKETS_PER_POLL) {
                budget.poll()?;
            }
            let take = |half: usize| {
                let entry = &mut self.memory[(2 * bucket + half) * Self::ENTRY..][..Self::ENTRY];
                let zone: [u64; C] = core::array::from_fn(|word| entry[ZONE + word]);
                (Key([entry[0], entry[1]]), core::mem::take(&mut entry[FACTS]), zone)
            };
            for (key, facts, zone) in [0, 1].map(take) {
                if facts != 0 {
                    self.place(key, facts, &zone);
                }
            }
        }
        Ok(())
    }
}
