use wasm_bindgen::prelude::*;

use crate::games::{AnyGame, Playable, Players, with_game};
use crate::js::{Error, Input, Result, ToJs, object, set};

/// A computer player, for any of the games.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Bot(Players);

#[wasm_bindgen]
impl Bot {
    /// One seed gives one game, here and in Rust. With none, `crypto.getRandomValues` picks it.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Level")] level: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ seed?: number | bigint }")]
        options: JsValue,
    ) -> Result<Self> {
        let level = Input::new("level", level).parse()?;
        let seed = Input::new("options", options).field("seed")?;
        let seed = match seed.optional(|seed| seed.whole(0..=u64::MAX))? {
            Some(seed) => seed,
            None => getrandom::u64()
                .map_err(|_| Error::argument("crypto.getRandomValues failed, so give a seed"))?,
        };
        Ok(Self(Players::new(level, seed)))
    }

    /// How well it plays.
    #[wasm_bindgen(getter, unchecked_return_type = "Level")]
    pub fn level(&self) -> JsValue {
        self.0.level.name().into()
    }

    /// The seed that it began with, with which its games can be played again.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    /// A move for the side to move, or null if the game is over.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Result<JsValue> {
        with_game!(AnyGame::read(position)?, |game| {
            let is_open = game.outcome().is_none();
            let choice = if is_open { game.position().choose(&mut self.0)? } else { None };
            Ok(choice.map(|mv| mv.to_string()).to_js())
        })
    }

    /// Each move that `choose` might give, with its probability.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn choices(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Result<JsValue> {
        let choices = object! {};
        with_game!(AnyGame::read(position)?, |game| if game.outcome().is_none() {
            for (mv, chance) in game.position().choices(&mut self.0)? {
                set(&choices, &mv.to_string(), &chance);
            }
        });
        Ok(choices)
    }
}
