//! The m,n,k-games, gomoku among them.

use std::{panic, thread};

use tictactoe_core::Difficulty;
use tictactoe_core::mnk::{Board, Bot, Cell, Line, Shape, Slot, Solver};

use super::{Analysis, MoveAnalysis, Playable, Solution, Verdict};
use crate::failure::{Failure, Result};
use crate::watch::Stop;

/// The deepest searches need more than the 1 MB that some systems give their main thread.
const STACK_BYTES: usize = 8 << 20;

/// The sizes of table to try when none is asked for.
const DEFAULT_MEGABYTES: [u64; 4] = [1000, 250, 50, 1];

/// Does `work` where there is stack enough for any search.
pub fn with_deep_stack(work: impl FnOnce() -> Result + Send) -> Result {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        let worker = worker.map_err(|cause| Failure::cannot("start the search", cause))?;
        worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

/// A table that the system zeroes page by page as it is touched, so a small solve stays small.
fn table(megabytes: u64) -> Option<Vec<Slot>> {
    let bytes = usize::try_from(megabytes.checked_mul(1_000_000)?).ok()?;
    bytemuck::allocation::try_zeroed_vec(bytes / size_of::<Slot>()).ok()
}

impl Playable for Board {
    type Solver = Solver<Vec<Slot>>;
    type Bot = Bot;

    const IS_SLOW: bool = true;

    fn title(&self) -> String {
        match self.shape() {
            Shape::GOMOKU => "Gomoku: five in a row wins".into(),
            shape => format!("The {shape}-game: {} in a row wins", shape.k()),
        }
    }

    fn winning_cells(&self) -> Vec<usize> {
        let cells = self.winning_lines().flat_map(Line::cells);
        cells.filter_map(|cell| self.shape().index_of(cell)).collect()
    }

    fn all_moves(&self) -> impl Iterator<Item = Cell> {
        self.shape().cells()
    }

    fn cells_of_move(&self, cell: Cell) -> (Option<usize>, usize) {
        (None, cell.row() * self.shape().columns() + cell.column())
    }

    fn solver(megabytes: Option<u64>) -> Result<Self::Solver> {
        let table = match megabytes {
            None => DEFAULT_MEGABYTES.into_iter().find_map(table).unwrap_or_default(),
            Some(size) => table(size).ok_or_else(|| {
                Failure::Refused(format!("--memory: this machine cannot give {size} MB"))
            })?,
        };
        Ok(Solver::new(table))
    }

    fn solve(&self, solver: &mut Self::Solver, stop: Stop<'_>) -> Solution<Cell> {
        let found = solver.solve(self, stop);
        let verdict = Verdict { value: found.value, plies: None };
        Solution { verdict, best_move: found.best_move, nodes: found.nodes }
    }

    fn analyze(&self, solver: &mut Self::Solver, stop: Stop<'_>) -> Analysis<Cell> {
        let found = solver.analyze(self, stop);
        let moves = found.moves().map(|one| {
            let verdict = Verdict { value: one.value, plies: one.plies };
            MoveAnalysis { mv: one.cell, verdict, reasons: one.reasons }
        });
        Analysis {
            verdict: Verdict { value: found.value(), plies: found.plies() },
            best: Vec::from_iter(found.best_moves()),
            moves: moves.collect(),
        }
    }

    fn bot(level: Difficulty, seed: u64) -> Result<Bot> {
        Ok(Bot::new(level, seed)?)
    }

    fn choices(&self, bot: &Bot) -> Vec<(Cell, f64)> {
        bot.choices(self).collect()
    }
}
