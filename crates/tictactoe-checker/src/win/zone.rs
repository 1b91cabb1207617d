//! The relevance zone of a win: which extra stones the loser could have without changing it.

use super::board::Board;
use crate::cells::Cells;
use crate::geometry::Geometry;

/// The win stands if the loser is given any set of empty cells that has none of `cells`, and has at
/// most `slack[line]` cells on each line.
#[derive(Clone)]
pub struct Zone {
    pub cells: Cells,
    slack: Vec<u8>,
}

impl Zone {
    /// Keeps `cells` free, and the loser at least `margin` stones short of every line.
    pub fn new(board: &Board, cells: Cells, margin: u8) -> Self {
        Self { cells, slack: board.loser_needs().map(|need| need.saturating_sub(margin)).collect() }
    }

    /// Adds the demands that [`new`](Self::new) would make.
    pub fn demand(&mut self, board: &Board, cells: Cells, margin: u8) {
        self.cells = self.cells | cells;
        for (slack, need) in self.slack.iter_mut().zip(board.loser_needs()) {
            *slack = need.saturating_sub(margin).min(*slack);
        }
    }

    /// Adds the demands of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.cells = self.cells | other.cells;
        for (slack, &other) in self.slack.iter_mut().zip(&other.slack) {
            *slack = other.min(*slack);
        }
    }

    /// The cells where even one extra stone is not allowed.
    pub fn relevant(&self, geometry: &Geometry) -> Cells {
        let mut relevant = self.cells;
        // Few lines are tight, and testing a chunk at a time is several times faster.
        for (slacks, lines) in self.slack.chunks(32).zip(geometry.lines.chunks(32)) {
            if slacks.iter().fold(false, |any, &slack| any | (slack == 0)) {
                let tight = lines.iter().zip(slacks).filter(|&(_, &slack)| slack == 0);
                relevant = relevant | tight.map(|(&line, _)| line).collect();
            }
        }
        relevant
    }

    /// Sets slack aside for one stone on any of `cells`, none of which is relevant.
    pub fn reserve(&mut self, geometry: &Geometry, cells: Cells) {
        if !cells.is_empty() {
            let before = self.slack.clone();
            for &line in cells.iter().flat_map(|cell| &geometry.through[cell]) {
                self.slack[line] = before[line] - 1;
            }
        }
    }

    /// Sets slack aside for one stone on any cell that is not relevant.
    pub fn reserve_everywhere(&mut self) {
        self.slack.iter_mut().for_each(|slack| *slack = slack.saturating_sub(1));
    }
}
