use tictactoe_core::minimax::{self, PositionCounts, Tally};
use tictactoe_core::{Difficulty, Odds};
use wasm_bindgen::prelude::*;

use crate::games::AnyGame;
use crate::js::{Input, Result, ToJs, array, object};

/// The exact probability of each outcome when two levels meet on 3×3.
#[wasm_bindgen(unchecked_return_type = "Tally")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Level")] x: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Level")] o: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
) -> Result<JsValue> {
    let level = |name, value| Input::new(name, value).parse::<Difficulty>();
    let (x, o) = (level("X's level", x)?, level("O's level", o)?);
    let odds = Odds::between(&x, &o, AnyGame::read(position)?.classic()?);
    Ok(object! { x: odds.x, draw: odds.draw, o: odds.o })
}

/// The nodes, games and positions of the 3×3 game tree below a position.
#[wasm_bindgen(unchecked_return_type = "Counts")]
pub fn count(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
) -> Result<JsValue> {
    let counts = minimax::count(AnyGame::read(position)?.classic()?);
    Ok(object! {
        nodes: counts.nodes,
        games: counts.games,
        gamesByLength: array(counts.games_by_length),
        positions: counts.positions,
        uniquePositions: counts.unique_positions,
    })
}

impl ToJs for Tally {
    fn to_js(&self) -> JsValue {
        object! { x: self.x, draw: self.draw, o: self.o }
    }
}

impl ToJs for PositionCounts {
    fn to_js(&self) -> JsValue {
        object! {
            total: self.total,
            byMarks: array(self.by_marks),
            finished: self.finished,
            won: self.won,
            drawn: self.drawn,
            lost: self.lost,
        }
    }
}
