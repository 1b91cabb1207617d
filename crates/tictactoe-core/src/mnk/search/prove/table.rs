//! The m,n,k search's entries in a transposition table, which is its own or its team's.

use super::proof::{Attacks, Proof};
use super::team::Team;
use crate::mnk::search::position::{Bits, PerBit};
use crate::search::{self, Budget, OwnTable, Slot};

#[derive(Clone, Copy)]
pub struct Key(search::Key);

/// Which search a proof comes from.
#[derive(Clone, Copy)]
pub enum Question {
    MakerBreaker,
    Real(Attacks),
    /// A win with at most this many moves.
    Within(u8),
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
            Question::Within(moves) => 1000 + u64::from(moves),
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

pub struct Table<'a, const C: usize> {
    own: OwnTable<'a>,
    /// If there is a team, its table is used instead.
    team: Option<&'a dyn Team>,
}

/// An entry is a word of facts, and then a zone of at most seven words.
const LONGEST_ENTRY: usize = 8;
const WINS_BIT: u64 = 1 << 16;
const WORK_SHIFT: u32 = 17;

impl<'a, const C: usize> Table<'a, C> {
    pub fn new(memory: &'a mut [Slot], team: Option<&'a dyn Team>) -> Self {
        Self { own: OwnTable::in_slots(memory), team }
    }

    pub fn get(&self, key: Key) -> Option<Proof<C>> {
        let entry = &mut [0; LONGEST_ENTRY][..=C];
        let is_found = match self.team {
            Some(team) => team.get(key.0, entry),
            None => self.own.get(key.0, entry),
        };
        is_found.then(|| Proof {
            wins: entry[0] & WINS_BIT != 0,
            cell: usize::from(entry[0] as u16).checked_sub(1),
            zone: Bits(core::array::from_fn(|word| entry[1 + word])),
        })
    }

    /// Stores a proof whose search began at the node count `started`.
    pub fn put(&self, key: Key, proof: &Proof<C>, started: u64, budget: &mut Budget) {
        let (work, cell) = (budget.nodes() - started, proof.cell.map_or(0, |cell| cell as u64 + 1));
        let facts = (work + 1) << WORK_SHIFT | (u64::from(proof.wins) * WINS_BIT) | cell;
        let entry = &mut [facts; LONGEST_ENTRY][..=C];
        entry[1..].copy_from_slice(&proof.zone.0);
        match self.team {
            Some(team) => team.put(key.0, entry, work),
            None => self.own.put(key.0, entry, &mut || budget.poll()),
        }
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
}
