//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use prefetch_index::prefetch_index;

use super::PLY;
use super::memory::Memory;
use crate::board::Point;

const BUCKET: usize = 4;
const CHECK_BITS: u32 = 20;
const HUGE_PAGE_WORDS: usize = (2 << 20) / 8;
/// In a virtual machine, the first touch of one huge page can take over 100 ms.
const TIME_FOR_HUGE_PAGES: Duration = Duration::from_millis(300);
const AGES: u64 = 32;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The best move found, or [`Point::NONE`].
    pub best: Point,
    /// A decisive score counts its plies from this position.
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// From the low bits up: check 20, move 10, score 16, depth 11, bound 2 and age 5.
    fn pack(self, hash: u64, age: u64) -> u64 {
        check(hash)
            | (self.best.index() as u64) << 20
            | u64::from(self.score as u16) << 30
            | (self.depth.clamp(0, 2047) as u64) << 46
            | (self.bound as u64) << 57
            | age << 59
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        Self {
            best: Point::from_index((word >> 20) as usize),
            score: ((word >> 30) as i16).into(),
            depth: (word >> 46) as i32 & 2047,
            bound: [Bound::Upper, Bound::Lower, Bound::Upper, Bound::Exact]
                [(word >> 57) as usize & 3],
        }
    }

    /// Whether the score settles a search of the window from `alpha` to `beta`, depth aside.
    #[inline(always)]
    pub fn settles(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Lower => self.score >= beta,
            Bound::Upper => self.score <= alpha,
            Bound::Exact => true,
        }
    }

    /// Whether the search saw the side to move win.
    pub fn is_win(self) -> bool {
        super::score::is_win(self.score) && self.bound != Bound::Upper
    }
}

/// The entries, as they are kept between searches.
pub struct Store {
    memory: Memory,
    buckets: u64,
    /// Counts searches, so that what earlier ones left is replaced first.
    age: u64,
}

impl Store {
    /// `None` if there is not that much memory.
    pub fn new(bytes: usize) -> Option<Self> {
        let buckets = (bytes / size_of::<[u64; BUCKET]>()).clamp(64, u32::MAX as usize);
        Some(Self { memory: Memory::new(buckets * BUCKET)?, buckets: buckets as u64, age: 0 })
    }

    pub fn clear(&mut self) {
        self.memory.words().fill_with(AtomicU64::default);
        self.age = 0;
    }

    /// `time` is what the search may take.
    pub fn begin_search(&mut self, time: Option<Duration>) -> Table<'_> {
        if time.is_none_or(|time| time >= TIME_FOR_HUGE_PAGES) {
            self.memory.prefer_huge_pages();
        }
        self.age = (self.age + 1) % AGES;
        self.as_it_is()
    }

    /// The table for one of many short searches, which count as a single search.
    pub fn as_it_is(&mut self) -> Table<'_> {
        Table { words: self.memory.words(), buckets: self.buckets, age: self.age }
    }
}

/// The entries, as the threads of one search share them.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    words: &'a [AtomicU64],
    buckets: u64,
    age: u64,
}

impl Table<'_> {
    /// Touches each huge page, until `should_stop`. A first touch can take milliseconds, and a search
    /// would meet dozens between two looks at the clock.
    pub fn page_in(&self, mut should_stop: impl FnMut() -> bool) {
        for word in self.words.iter().step_by(HUGE_PAGE_WORDS).take_while(|_| !should_stop()) {
            word.fetch_or(0, Relaxed);
        }
    }

    /// Starts to load the bucket, so that it arrives while the move is made.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch_index(self.bucket(hash), 0);
    }

    #[inline(always)]
    pub fn probe(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|slot| slot.load(Relaxed));
        words.find(|&word| holds(word, hash)).map(Entry::unpack)
    }

    /// Replaces the position's own entry unless that is much deeper, or else the least useful one.
    #[inline(always)]
    pub fn store(&self, hash: u64, mut entry: Entry) {
        let bucket = self.bucket(hash);
        let (mut victim, mut least) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let word = slot.load(Relaxed);
            let (old, age) = (Entry::unpack(word), (self.age + AGES - (word >> 59)) % AGES);
            if holds(word, hash) {
                if entry.bound != Bound::Exact && age == 0 && entry.depth + 3 * PLY < old.depth {
                    return;
                } else if entry.best == Point::NONE {
                    entry.best = old.best;
                }
                victim = slot;
                break;
            }
            let worth = if word == 0 { i32::MIN } else { old.depth - 4 * PLY * age as i32 };
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        victim.store(entry.pack(hash, self.age), Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, hash: u64) -> &[AtomicU64] {
        let index = ((hash >> 32) * self.buckets) >> 32;
        &self.words[index as usize * BUCKET..][..BUCKET]
    }
}

#[inline(always)]
fn check(hash: u64) -> u64 {
    hash % (1 << CHECK_BITS)
}

#[inline(always)]
fn holds(word: u64, hash: u64) -> bool {
    check(word) == check(hash) && word != 0
}

impl std::fmt::Debug for Store {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Store").field("buckets", &self.buckets).finish_non_exhaustive()
    }
}
