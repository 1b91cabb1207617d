//! Tic-tac-toe.

use tictactoe_core::{Board, Cell, Mark, Strategy, minimax};
use wasm_bindgen::JsValue;

use super::{Analysis, Limits, Playable, Players};
use crate::js::{Result, array, texts};

impl Playable for Board {
    fn game(&self) -> String {
        "3,3,3".into()
    }

    fn lines(&self) -> JsValue {
        array(self.winning_lines().map(|line| texts(line.cells())))
    }

    fn parse(&self, text: &str) -> Result<Self> {
        Ok(text.parse()?)
    }

    fn empty(&self, first: Mark) -> Self {
        Self::starting_with(first)
    }

    fn analyze(&self, _: &Limits) -> Result<Analysis> {
        Ok(Analysis::exact(
            minimax::solve(self),
            minimax::best_moves(self),
            minimax::move_scores(self),
            |cell| minimax::reasons(self, cell).unwrap_or_default(),
        ))
    }

    fn choose(&self, players: &mut Players) -> Result<Option<Cell>> {
        Ok(players.classic.choose(self))
    }

    fn choices(&self, players: &mut Players) -> Result<Vec<(Cell, f64)>> {
        Ok(players.classic.choices(self).collect())
    }
}
