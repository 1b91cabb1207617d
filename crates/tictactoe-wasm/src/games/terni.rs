//! Terni lapilli.

use std::sync::LazyLock;

use tictactoe_core::terni::{Board, Move, Solver};
use tictactoe_core::{Mark, Strategy};
use wasm_bindgen::JsValue;

use super::{Analysis, Limits, Playable, Players};
use crate::js::{Result, array, texts};

static SOLVER: LazyLock<Box<Solver>> = LazyLock::new(Box::default);

impl Playable for Board {
    fn game(&self) -> String {
        self.rules().to_string()
    }

    fn lines(&self) -> JsValue {
        array(self.winning_lines().map(|line| texts(line.cells())))
    }

    fn parse(&self, text: &str) -> Result<Self> {
        Ok(Self::parse(self.rules(), text)?)
    }

    fn empty(&self, first: Mark) -> Self {
        Self::starting_with(self.rules(), first)
    }

    fn analyze(&self, _: &Limits) -> Result<Analysis> {
        Ok(Analysis::exact(
            SOLVER.solve(self),
            SOLVER.best_moves(self),
            SOLVER.move_scores(self),
            |mv| SOLVER.reasons(self, mv).unwrap_or_default(),
        ))
    }

    fn choose(&self, players: &mut Players) -> Result<Option<Move>> {
        Ok(players.terni()?.choose(self))
    }

    fn choices(&self, players: &mut Players) -> Result<Vec<(Move, f64)>> {
        Ok(players.terni()?.choices(self).collect())
    }
}
