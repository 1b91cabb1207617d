//! The JavaScript interface to `tictactoe-games`, which `docs/javascript.md` describes.
//!
//! `api` is what JavaScript calls. `js` checks each value on its way in, and builds plain data on
//! the way out.

mod api;
mod js;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
