//! The answers of a search, in this crate's terms.

use tictactoe_core::mnk::{self, Cell, CellSet};
use tictactoe_core::prover::{self as core, Search};

use super::Shortest;
use crate::analysis::{Analysis, MoveAnalysis, Solution, Verdict};
use crate::notation::{Grid, Move};

/// A search of an unfinished position, with the grid that names its moves.
pub struct Searched<'a> {
    pub search: &'a mut dyn Search,
    pub grid: Grid,
}

impl Searched<'_> {
    /// The value, if about `nodes` are enough.
    pub fn solve(&mut self, nodes: u64) -> Solution {
        let mnk::Solution { value, best_move, nodes, .. } = core::solve(self.search, nodes);
        let best_move = best_move.map(|cell| self.grid.marking(cell));
        Solution { verdict: Verdict { value, plies: None }, best_move, nodes }
    }

    /// The moves to the end, if this `solution` is a win or a loss and no limit comes first.
    pub fn variation(&mut self, solution: &Solution) -> Vec<Move> {
        let known = solution.verdict.value.zip(solution.best_move.and_then(Move::cell));
        let line = known.and_then(|(value, first)| core::variation(self.search, value, first));
        line.map_or_else(Vec::new, |line| self.named(&line))
    }

    pub fn analyze(&mut self) -> Analysis {
        let found = core::analyze(self.search);
        let (best, verdict) =
            (found.best_moves(), Verdict { value: found.value(), plies: found.plies() });
        let moves = found.moves().map(|mv| {
            (self.grid.marking(mv.cell), Verdict { value: mv.value, plies: mv.plies }, mv.reasons)
        });
        let is_best =
            |known: &MoveAnalysis| known.mv.cell().is_some_and(|cell| best.contains(cell));
        Analysis {
            is_best_complete: found.is_best_complete(),
            ..Analysis::new(verdict, moves, &is_best)
        }
    }

    pub fn shortest(&mut self, plies: usize) -> Shortest {
        match core::shortest(self.search, plies) {
            core::Shortest::Win(line) => Shortest::of(self.named(&line)),
            core::Shortest::Holds(cell) => {
                Shortest { defence: Some(self.grid.marking(cell)), ..Shortest::default() }
            }
            core::Shortest::Unknown => Shortest::default(),
        }
    }

    /// How many of these moves win within `plies`, counting no further than `most`.
    pub fn count_wins(&mut self, moves: &[Move], plies: usize, most: usize) -> usize {
        let mut untried = cells(moves);
        std::iter::from_fn(|| core::wins_within(self.search, &mut untried, plies))
            .take(most)
            .count()
    }

    /// The one of these moves that a player would make at a glance.
    pub fn favourite(&mut self, moves: &[Move]) -> Option<Move> {
        self.search.favourite(&[], cells(moves)).map(|cell| self.grid.marking(cell))
    }

    fn named(&self, cells: &[Cell]) -> Vec<Move> {
        cells.iter().map(|&cell| self.grid.marking(cell)).collect()
    }
}

fn cells(moves: &[Move]) -> CellSet {
    moves.iter().filter_map(|mv| mv.cell()).collect()
}
