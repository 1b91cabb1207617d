//! The relevance zone of a win, exactly as `docs/proofs.md` defines it.
//!
//! The checker works out its own zones. These must match them, or it would ask for the answer to a
//! reply that the prover has skipped.

use super::board::Board;
use crate::grid::{Cells, Grid};
use crate::won::Zone;

impl Zone {
    /// The zone of threats on `cells`, while the defender stays `margin` stones short of a line.
    pub fn of_threats(board: &Board, cells: Cells, margin: u8) -> Self {
        Self { cells, slack: board.defender_needs().map(|n| n.saturating_sub(margin)).collect() }
    }

    /// The zone one move earlier, where the defender must stay `margin` stones short of a line.
    pub fn before(mut self, board: &Board, cell: usize, margin: u8) -> Self {
        self.cells = self.cells.with(cell);
        self.cap(board.defender_needs().map(|need| need.saturating_sub(margin)));
        self
    }

    pub fn join(&mut self, other: &Self) {
        self.cells |= other.cells;
        self.cap(other.slack.iter().copied());
    }

    fn cap(&mut self, limits: impl Iterator<Item = u8>) {
        self.slack.iter_mut().zip(limits).for_each(|(slack, limit)| *slack = limit.min(*slack));
    }

    /// The cells where one extra stone might spoil the win.
    pub fn relevant(&self, grid: &Grid) -> Cells {
        let mut relevant = self.cells;
        for (chunk, slacks) in self.slack.chunks(16).enumerate() {
            if slacks.iter().fold(u8::MAX, |least, &slack| least.min(slack)) == 0 {
                let tight = (0..slacks.len()).filter(|&at| slacks[at] == 0);
                relevant |= tight.map(|at| grid.lines[16 * chunk + at]).collect();
            }
        }
        relevant
    }

    /// Takes one from the slack of each line through any of `cells`.
    pub fn spend_on(&mut self, grid: &Grid, cells: Cells) {
        if !cells.is_empty() {
            let unspent = self.slack.clone();
            for &line in cells.iter().flat_map(|cell| &grid.through[cell]) {
                self.slack[usize::from(line)] = unspent[usize::from(line)] - 1;
            }
        }
    }

    /// Takes one from the slack of every line that has any.
    pub fn spend_everywhere(&mut self) {
        for slack in &mut self.slack {
            *slack -= u8::from(*slack > 0);
        }
    }
}
