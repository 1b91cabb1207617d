//! What the threads of one proof share.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use tictactoe_core::prover::{Key as Hash, Table, Team};

use crate::Error;
use crate::checkpoint::{Checkpoint, Saved};
use crate::step::Steps;
use crate::trial::Trial;
use crate::won::{Key, Won};

/// A win is kept in memory if it took this many nodes.
const WORTH_SHARING: u64 = 1_000;
/// A win goes into the checkpoint if it took this many nodes, and a table entry, which is far
/// smaller, if it took that many.
const WIN_WORTH_SAVING: u64 = 20_000;
const ENTRY_WORTH_SAVING: u64 = 1_000;
/// How many moves can be marked as being searched. Marks that collide only cost some order.
const CLAIMS: usize = 1 << 12;

pub struct Shared {
    pub threads: usize,
    pub steps: Steps,
    table: Table<Vec<AtomicU64>, AtomicU64>,
    /// The moves that a thread is working on, each by its hash.
    claims: Vec<AtomicU64>,
    pub checkpoint: Option<Mutex<Checkpoint>>,
    wins: Mutex<FxHashMap<Key, Won>>,
    trials: Mutex<FxHashMap<Key, Trial>>,
    nodes: AtomicU64,
    node_limit: u64,
    /// Whether the proof is stopped, and whether just the present stage is over.
    is_stopped: AtomicBool,
    is_stage_over: AtomicBool,
    /// How many of the loser's first replies are answered, and how many there are.
    pub replies: Mutex<Option<(usize, usize)>>,
}

/// A panic on one thread reaches the caller anyway, so the others need not add to it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// The table takes `bytes`, which the system supplies only as they are used.
    pub fn new(threads: usize, bytes: usize, node_limit: u64) -> Result<Self, Error> {
        let words =
            bytemuck::try_zeroed_vec(bytes / 8).map_err(|()| Error::OutOfMemory { bytes })?;
        Ok(Self {
            threads,
            steps: Steps::default(),
            table: Table::new(words),
            claims: bytemuck::zeroed_vec(CLAIMS),
            checkpoint: None,
            wins: Mutex::default(),
            trials: Mutex::default(),
            nodes: AtomicU64::new(0),
            node_limit,
            is_stopped: AtomicBool::new(false),
            is_stage_over: AtomicBool::new(false),
            replies: Mutex::default(),
        })
    }

    pub fn restore(&self, saved: Saved) {
        match saved {
            Saved::Win(key, won) => {
                lock(&self.wins).insert(key, won);
                self.end_trial(key);
            }
            Saved::Trial(key, trial) => drop(lock(&self.trials).insert(key, trial)),
            Saved::Entry(key, entry) => self.table.put(key, &entry, &mut || false),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn nodes_left(&self) -> u64 {
        self.node_limit.saturating_sub(self.nodes())
    }

    pub fn count(&self, nodes: u64) {
        if self.nodes.fetch_add(nodes, Relaxed) + nodes >= self.node_limit {
            self.stop();
        }
    }

    /// A `stop` closure for one of the core's searches, which also counts its nodes.
    pub fn poller(&self) -> impl FnMut(u64) -> bool {
        let mut counted = 0;
        move |nodes| {
            self.count(nodes - std::mem::replace(&mut counted, nodes));
            self.should_halt()
        }
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.load(Relaxed)
    }

    pub fn set_stage_over(&self, is_over: bool) {
        self.is_stage_over.store(is_over, Relaxed);
    }

    pub fn should_halt(&self) -> bool {
        self.is_stopped() || self.is_stage_over.load(Relaxed)
    }

    pub fn recall(&self, key: Key) -> Option<Won> {
        lock(&self.wins).get(&key).cloned()
    }

    pub fn remember(&self, key: Key, won: &Won, work: u64) {
        if work >= WORTH_SHARING {
            lock(&self.wins).insert(key, won.clone());
        }
        self.end_trial(key);
        if work >= WIN_WORTH_SAVING {
            self.save(|checkpoint| checkpoint.save_win(key, won));
        }
    }

    pub fn trial(&self, key: Key) -> Option<Trial> {
        lock(&self.trials).get(&key).copied()
    }

    /// Begins `trial`, unless another thread has come as far in that position. It gives the trial to
    /// follow.
    pub fn propose(&self, key: Key, trial: Trial) -> Trial {
        let mut trials = lock(&self.trials);
        if let Some(other) = trials.get(&key).filter(|it| it.round.has_reached(trial.round)) {
            return *other;
        }
        trials.insert(key, trial);
        self.save(|checkpoint| checkpoint.save_trial(key, trial.cell, trial.round.stretch));
        trial
    }

    pub fn end_trial(&self, key: Key) {
        lock(&self.trials).remove(&key);
    }

    /// Drops the engine's guesses, once the solver can give moves that surely win.
    pub fn forget_trials(&self) {
        *lock(&self.trials) = FxHashMap::default();
    }

    /// A proof that can no longer be saved is stopped, so that the caller hears of it at once.
    fn save(&self, write: impl FnOnce(&mut Checkpoint)) {
        if let Some(checkpoint) = &self.checkpoint {
            let mut checkpoint = lock(checkpoint);
            write(&mut checkpoint);
            if checkpoint.failure.is_some() {
                self.stop();
            }
        }
    }
}

impl Team for Shared {
    fn get(&self, key: Hash, entry: &mut [u64]) -> bool {
        self.table.get(key, entry)
    }

    fn put(&self, key: Hash, entry: &[u64], work: u64) {
        self.table.put(key, entry, &mut || self.is_stopped());
        if work >= ENTRY_WORTH_SAVING {
            self.save(|checkpoint| checkpoint.save_entry(key, entry));
        }
    }

    fn claim(&self, mv: u64) -> bool {
        let mark = &self.claims[mv as usize % CLAIMS];
        let found = mark.load(Relaxed);
        if found == 0 && self.threads > 1 {
            mark.store(mv, Relaxed);
        }
        found != mv
    }

    fn release(&self, mv: u64) {
        let mark = &self.claims[mv as usize % CLAIMS];
        if mark.load(Relaxed) == mv {
            mark.store(0, Relaxed);
        }
    }
}
