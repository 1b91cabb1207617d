use wasm_bindgen::prelude::*;

use super::arguments;
use super::board::{describe, edge};
use crate::js::{Input, Result, ToJs, object};

/// A game in progress, with its moves and undo.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Game(tictactoe_games::Game);

#[wasm_bindgen]
impl Game {
    /// Begins at a position, or at the empty 3×3 board. Any moves that it names can be undone.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    ) -> Result<Self> {
        arguments::game(position).map(Self)
    }

    /// The position now.
    #[wasm_bindgen(getter, unchecked_return_type = "Board")]
    pub fn board(&self) -> JsValue {
        describe(&self.0)
    }

    /// The edge from which its names of cells count rows.
    #[wasm_bindgen(getter, js_name = rowsFrom, unchecked_return_type = "Rows")]
    pub fn rows_from(&self) -> JsValue {
        edge(&self.0).to_js()
    }

    /// The moves played, first to last.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn moves(&self) -> JsValue {
        self.0.moves().to_js()
    }

    /// Plays a move. If it throws, the game stays as it was.
    pub fn play(
        &mut self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "Move")] mv: JsValue,
    ) -> Result<()> {
        Ok(self.0.play_named(&Input::new("move", mv).as_move())?)
    }

    /// Takes back the last move and returns it, or null at the start.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn undo(&mut self) -> JsValue {
        self.0.undo().to_js()
    }

    /// Plain data from which `new Game` makes the same game. Its moves count rows from the top.
    #[wasm_bindgen(js_name = toJSON, unchecked_return_type = "Save")]
    pub fn to_json(&self) -> JsValue {
        save(&self.0)
    }
}

pub fn save(game: &tictactoe_games::Game) -> JsValue {
    let save = game.save();
    object! { game: save.game, position: save.position, moves: save.moves }
}
