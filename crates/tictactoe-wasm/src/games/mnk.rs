//! The m,n,k-games, gomoku among them.

use js_sys::Date;
use tictactoe_core::mnk::{Board, Cell, Slot, Solver};
use tictactoe_core::{Mark, Strategy};
use wasm_bindgen::JsValue;

use super::analysis::MoveAnalysis;
use super::{Analysis, Limits, Playable, Players, Solution};
use crate::js::{Error, Result, array, texts};

impl Playable for Board {
    fn game(&self) -> String {
        self.shape().to_string()
    }

    fn k(&self) -> usize {
        self.shape().k()
    }

    fn cells(&self) -> JsValue {
        texts(self.shape().cells())
    }

    fn lines(&self) -> JsValue {
        array(self.winning_lines().map(|line| texts(line.cells())))
    }

    fn parse(&self, text: &str) -> Result<Self> {
        Ok(Self::parse(self.shape(), text)?)
    }

    fn empty(&self, first: Mark) -> Self {
        Self::starting_with(self.shape(), first)
    }

    fn analyze(&self, limits: &Limits) -> Result<Analysis> {
        let analysis = solver(limits)?.analyze(self, stop(limits));
        let moves = analysis.moves().map(|mv| MoveAnalysis {
            name: mv.cell.to_string(),
            value: mv.value,
            plies: mv.plies,
            reasons: mv.reasons,
        });
        Ok(Analysis {
            value: analysis.value(),
            plies: analysis.plies(),
            best: analysis.best_moves().iter().map(|cell| cell.to_string()).collect(),
            moves: moves.collect(),
        })
    }

    fn solve(&self, limits: &Limits) -> Result<Solution> {
        let solution = solver(limits)?.solve(self, stop(limits));
        let best_move = solution.best_move.map(|cell| cell.to_string());
        Ok(Solution { value: solution.value, best_move })
    }

    fn choose(&self, players: &mut Players) -> Result<Option<Cell>> {
        Ok(players.mnk()?.choose(self))
    }

    fn choices(&self, players: &mut Players) -> Result<Vec<(Cell, f64)>> {
        Ok(players.mnk()?.choices(self).collect())
    }
}

fn solver(&Limits { megabytes, .. }: &Limits) -> Result<Solver<Vec<Slot>>> {
    let slots = (megabytes << 20) / size_of::<Slot>();
    let mut table = Vec::new();
    // `vec!` would trap where a phone cannot spare the memory.
    table
        .try_reserve_exact(slots)
        .map_err(|_| Error::new("memory", format_args!("{megabytes} MB is not available")))?;
    table.resize(slots, 0);
    Ok(Solver::new(table))
}

fn stop(limits: &Limits) -> impl FnMut(u64) -> bool {
    let deadline = Date::now() + limits.seconds * 1000.0;
    move |nodes| nodes >= limits.nodes || Date::now() >= deadline
}
