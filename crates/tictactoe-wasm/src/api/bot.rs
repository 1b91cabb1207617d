use tictactoe_games::Limits;
use wasm_bindgen::prelude::*;

use super::arguments;
use crate::js::{Error, Input, Result, ToJs, object, set};

/// A computer player, for any of the games.
#[derive(Debug)]
#[wasm_bindgen]
pub struct Bot {
    bot: tictactoe_games::Bot,
    limits: Limits<'static>,
}

#[wasm_bindgen]
impl Bot {
    /// One seed gives one game, here and in Rust. With none, `crypto.getRandomValues` picks it.
    /// Any limits are for each move. With none, each level has a budget of its own.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Level | NumberedLevel")] level: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Limits & { seed?: number | bigint }")]
        options: JsValue,
    ) -> Result<Self> {
        let level = Input::new("level", level).parse()?;
        let options = Input::new("options", options);
        let (seed, limits) =
            (options.field("seed")?, arguments::limits(&options, "seed seconds nodes megabytes")?);
        let seed = match seed.optional(|seed| seed.whole(0..=u64::MAX))? {
            Some(seed) => seed,
            None => getrandom::u64()
                .map_err(|_| Error::argument("crypto.getRandomValues failed, so give a seed"))?,
        };
        Ok(Self { bot: tictactoe_games::Bot::new(level, seed), limits })
    }

    /// How well it plays.
    #[wasm_bindgen(getter, unchecked_return_type = "Level | NumberedLevel")]
    pub fn level(&self) -> JsValue {
        self.bot.level().name().into()
    }

    /// The seed that it began with, with which its games can be played again.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> u64 {
        self.bot.seed()
    }

    /// A move for the side to move, or null if the game is over.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Result<JsValue> {
        Ok(self.bot.choose(&arguments::game(position)?, self.limits)?.to_js())
    }

    /// Each move that `choose` might give, with its probability.
    #[wasm_bindgen(unchecked_return_type = "Record<string, number>")]
    pub fn choices(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    ) -> Result<JsValue> {
        let choices = object! {};
        for (mv, chance) in self.bot.choices(&arguments::game(position)?, self.limits)? {
            set(&choices, &mv.to_string(), &chance);
        }
        Ok(choices)
    }
}
