use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::games::{AnyGame, Limits, Playable, with_game};
use crate::js::{Result, ToJs, object};

/// A position's value and best moves, with the value of each move and the reasons for it.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyze(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
) -> Result<JsValue> {
    let limits = Limits::read(limits)?;
    let none = || JsValue::from(Array::new());
    Ok(with_game!(AnyGame::read(position)?, |game| match game.outcome() {
        None => game.position().analyze(&limits)?.to_js(),
        Some(_) => object! {
            value: JsValue::NULL,
            plies: JsValue::NULL,
            best: none(),
            moves: none(),
        },
    }))
}

/// Only the value and one move that keeps it, which on m,n,k is much faster than `analyze`.
#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
) -> Result<JsValue> {
    let limits = Limits::read(limits)?;
    Ok(with_game!(AnyGame::read(position)?, |game| match game.outcome() {
        None => game.position().solve(&limits)?.to_js(),
        Some(_) => object! { value: JsValue::NULL, move: JsValue::NULL },
    }))
}
