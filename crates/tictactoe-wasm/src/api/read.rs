use tictactoe_core::Game;
use tictactoe_reader::{Options, ReadError, Reader};
use wasm_bindgen::prelude::*;

use super::board::describe;
use crate::games::{AnyGame, with_game};
use crate::js::{Error, Input, Result};

/// Reads a position as people write it: a drawn grid, a list, emoji, numbers with their codes.
#[wasm_bindgen(js_name = readPosition, unchecked_return_type = "Board")]
pub fn read_position(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue> {
    let text = Input::new("text", text).text()?;
    let given = Input::new("options", options);
    let options = Options {
        codes: given.field("codes")?.optional(Input::parse)?,
        turn: given.field("turn")?.optional(Input::parse)?,
        ..Options::default()
    };
    with_game!(AnyGame::named(&given.field("game")?)?, |game| {
        let board = Reader::new(*game.start(), options).position(&text)?;
        Ok(describe(&Game::new(board)))
    })
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Impossible { reason, other_turn: None } => reason.into(),
            ReadError::Impossible { other_turn: Some(turn), .. } => {
                Self::new("turn", format_args!("{error}; set turn to \"{turn}\" if it is {turn}'s"))
            }
            ReadError::Numbers | ReadError::NotACode { .. } => {
                Self::new("codes", format_args!("{error}; set codes, such as \"1,-1,0\""))
            }
            ReadError::Symbol { .. } | ReadError::Turn { .. } => Self::new("symbol", error),
            ReadError::Ambiguous | ReadError::TwoTurns => Self::new("ambiguous", error),
            ReadError::TooLong => Self::argument(error),
            _ => Self::new("layout", error),
        }
    }
}
