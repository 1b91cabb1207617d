//! Winning strategies in memory. A step names no position, so equal steps are stored once, and one
//! strategy serves every position in which it works.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::grid::Cell;

/// A move of the side that the proof is for, and the step that answers the replies to it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Plan {
    pub cell: Cell,
    pub step: Step,
}

impl Plan {
    /// What stands for a strategy that a claim does not need.
    pub const NONE: Self = Self { cell: 0, step: Step::END };
}

/// How to answer the opponent, who is to move.
#[derive(PartialEq, Eq, Hash)]
pub struct Answers {
    /// The plan for a pass, and for any reply that is not listed.
    pub pass: Plan,
    /// Whether the mirror images of replies are left out.
    pub uses_symmetry: bool,
    pub replies: Box<[(Cell, Plan)]>,
}

impl Answers {
    /// The plan that is listed for `reply`.
    pub fn listed(&self, reply: Cell) -> Option<&Plan> {
        self.replies.iter().find(|(cell, _)| *cell == reply).map(|(_, plan)| plan)
    }
}

/// Shared [`Answers`], or the end of a proof. [`Steps`] makes them, so equal means identical.
#[derive(Clone)]
pub struct Step {
    answers: Option<Arc<Answers>>,
    /// About how many positions it took to play through, where it was first found.
    pub cost: u32,
}

impl Step {
    pub const END: Self = Self { answers: None, cost: 1 };

    pub fn answers(&self) -> Option<&Answers> {
        self.answers.as_deref()
    }

    fn address(&self) -> usize {
        self.answers.as_ref().map_or(0, |answers| Arc::as_ptr(answers).addr())
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.address() == other.address()
    }
}

impl Eq for Step {}

impl Hash for Step {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}

/// Every step so far, with its cost (hash consing). It is in shards, so that threads seldom wait.
#[derive(Default)]
pub struct Steps([Mutex<FxHashMap<Arc<Answers>, u32>>; 32]);

impl Steps {
    pub fn intern(&self, answers: Answers, cost: u32) -> Step {
        let shard = (FxBuildHasher.hash_one(&answers) >> 32) as usize % self.0.len();
        let mut known = self.0[shard].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((answers, &cost)) = known.get_key_value(&answers) {
            return Step { answers: Some(answers.clone()), cost };
        }
        let answers = Arc::new(answers);
        known.insert(answers.clone(), cost);
        Step { answers: Some(answers), cost }
    }
}
