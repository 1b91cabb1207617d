//! One thread's state in the proof of a win.

use rustc_hash::FxHashMap;

use super::adviser::Adviser;
use super::board::Board;
use super::library::Library;
use super::threats::ThreatSearch;
use crate::grid::{Cell, Cells, Grid};
use crate::shared::Shared;
use crate::step::Step;
use crate::won::{Key, Zone};

/// The work between two reports to the other threads.
const REPORT_INTERVAL: u64 = 256;

#[derive(Debug)]
pub enum Failure {
    /// No win was found. That does not prove that there is none.
    NoWin,
    Stopped,
}

pub struct WinProver<'a> {
    pub(super) board: Board<'a>,
    pub(super) shared: &'a Shared,
    pub(super) adviser: &'a mut dyn Adviser,
    pub(super) threats: ThreatSearch,
    pub(super) library: Library,
    /// Recent results with the defender to move.
    pub(super) transpositions: FxHashMap<Key, (Step, Zone)>,
    /// The positions visited, by this prover and by the searches that it calls.
    pub(super) work: u64,
    /// The work at which the plan that is being adapted is given up. `u64::MAX` if there is none.
    pub(super) limit: u64,
    /// The work at which the advised move that is being tried is overdue.
    pub(super) deadline: u64,
    /// How many of the defender's turns, not counting forced ones, lead to this position.
    pub(super) depth: usize,
    /// The reply that the adviser expects to the move that is being tried.
    pub(super) likeliest_reply: Option<Cell>,
    reported: u64,
}

impl<'a> WinProver<'a> {
    /// A prover for the position with the attacker's `stones` and then the defender's.
    pub fn new(
        grid: &'a Grid,
        stones: [Cells; 2],
        shared: &'a Shared,
        adviser: &'a mut dyn Adviser,
    ) -> Self {
        Self {
            board: Board::new(grid, stones),
            shared,
            adviser,
            threats: ThreatSearch::default(),
            library: Library::default(),
            transpositions: FxHashMap::default(),
            work: 0,
            limit: u64::MAX,
            deadline: u64::MAX,
            depth: 0,
            likeliest_reply: None,
            reported: 0,
        }
    }

    /// Whether a plan is being adapted, which allows only short searches.
    pub(super) fn is_adapting(&self) -> bool {
        self.limit != u64::MAX
    }

    /// Whether other threads may come to help in this position.
    pub(super) fn is_shared(&self) -> bool {
        self.shared.threads > 1 && !self.is_adapting()
    }

    /// Counts work, and fails if that passes the limit or the deadline, or the proof is stopped.
    pub(super) fn count(&mut self, nodes: u64) -> Result<(), Failure> {
        self.work += nodes;
        if self.work - self.reported >= REPORT_INTERVAL {
            self.shared.count(self.work - std::mem::replace(&mut self.reported, self.work));
        }
        if self.shared.should_halt() {
            Err(Failure::Stopped)
        } else if self.work > self.limit.min(self.deadline) {
            Err(Failure::NoWin)
        } else {
            Ok(())
        }
    }
}

impl Drop for WinProver<'_> {
    fn drop(&mut self) {
        self.shared.count(self.work - self.reported);
    }
}
