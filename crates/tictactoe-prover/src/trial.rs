//! The move that is being tried in a position, as the threads and the checkpoint keep it.
//!
//! The adviser may answer otherwise when it is asked again, and all the work on its first move would
//! then be lost. So whoever comes to a position goes on with the trial that it finds there.

use crate::grid::{Cell, Cells};

/// How far the search for the attacker's move has come.
#[derive(Clone, Copy)]
pub struct Round {
    /// The moves that have been tried and have failed.
    pub refuted: Cells,
    /// How many times larger than at first the move's allowance is.
    pub stretch: u64,
}

impl Round {
    pub const FIRST: Self = Self { refuted: Cells::NONE, stretch: 1 };

    pub fn has_reached(self, other: Self) -> bool {
        (self.stretch, self.refuted.len()) >= (other.stretch, other.refuted.len())
    }
}

#[derive(Clone, Copy)]
pub struct Trial {
    pub round: Round,
    pub cell: Cell,
    /// The defence that the adviser expects, which is the likeliest to refute the move.
    pub reply: Option<Cell>,
}
