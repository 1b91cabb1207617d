//! The JavaScript interface to `tictactoe-core`, which `docs/javascript.md` describes.
//!
//! `api` is what JavaScript calls, `games` gives it one way to ask any of the three games, and
//! `js` checks each value on its way in and builds plain data on the way out.

mod api;
mod games;
mod js;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
