use wasm_bindgen::prelude::*;

use super::board::describe;
use crate::games::{AnyGame, Playable, with_game};
use crate::js::{Input, Result, ToJs, object, texts};

/// A game in progress, with its moves and undo.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Game(AnyGame);

#[wasm_bindgen]
impl Game {
    /// Begins at a position, or at the empty 3×3 board. Any moves that it names can be undone.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    ) -> Result<Self> {
        AnyGame::read(position).map(Self)
    }

    /// The position now.
    #[wasm_bindgen(getter, unchecked_return_type = "Board")]
    pub fn board(&self) -> JsValue {
        with_game!(&self.0, |game| describe(game))
    }

    /// The moves played, first to last.
    #[wasm_bindgen(getter, unchecked_return_type = "string[]")]
    pub fn moves(&self) -> JsValue {
        with_game!(&self.0, |game| texts(game.moves()))
    }

    /// Plays a move. If it throws, the game stays as it was.
    pub fn play(
        &mut self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "Move")] mv: JsValue,
    ) -> Result<()> {
        let mv = Input::new("move", mv);
        with_game!(&mut self.0, |game| Ok(game.play(mv.as_move()?)?))
    }

    /// Takes back the last move and returns it, or null at the start.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn undo(&mut self) -> JsValue {
        with_game!(&mut self.0, |game| game.undo().map(|mv| mv.to_string())).to_js()
    }

    /// Plain data from which `new Game` makes the same game.
    #[wasm_bindgen(
        js_name = toJSON,
        unchecked_return_type = "{ game: string, position: string, moves: string[] }"
    )]
    pub fn to_json(&self) -> JsValue {
        with_game!(&self.0, |game| object! {
            game: game.start().game(),
            position: game.start().to_string(),
            moves: texts(game.moves()),
        })
    }
}
