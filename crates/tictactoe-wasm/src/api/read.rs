use tictactoe_games::Game;
use tictactoe_reader::{Found, Note, Options, ReadError, Reader, RecordError, RecordFormat};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::board::describe;
use super::game::save;
use crate::js::{Error, Input, Result, ToJs, array, set};

/// Reads a position as people write it: a drawn grid, a list, emoji, numbers with their codes.
#[wasm_bindgen(js_name = readPosition, unchecked_return_type = "Board & Notes")]
pub fn read_position(
    #[wasm_bindgen(unchecked_param_type = "string | readonly unknown[]")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue> {
    let text = Input::new("text", text).text_or_array()?;
    Ok(with_notes(reader(options)?.position(&text)?, describe))
}

/// Reads the first game of a move list, a psq file or an SGF file, or else a position. The result is
/// a save, so its moves count rows from the top.
#[wasm_bindgen(js_name = readGame, unchecked_return_type = "Save & Notes")]
pub fn read_game(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue> {
    const LONGEST_RECORD: u32 = 1 << 20;
    let (text, reader) = (Input::new("text", text).text_within(LONGEST_RECORD)?, reader(options)?);
    let found = match reader.record(&text) {
        Some(record) => record?,
        None => reader.position(&text)?,
    };
    Ok(with_notes(found, save))
}

/// Writes a game record, which `readGame` reads back as the same game.
#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(
    #[wasm_bindgen(unchecked_param_type = "Position")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "\"sgf\" | \"psq\" | \"moves\"")] format: JsValue,
) -> Result<String> {
    let format: RecordFormat = Input::new("format", format).parse()?;
    format.write(&arguments::game(game)?, None).map_err(Error::argument)
}

fn reader(options: JsValue) -> Result<Reader> {
    let given = Input::new("options", options);
    let options = Options {
        codes: given.field("codes")?.optional(Input::parse)?,
        turn: given.field("turn")?.optional(Input::parse)?,
        ..Options::default()
    };
    given.warn_of_other_keys("game turn codes rows");
    Ok(Reader::new(arguments::variant(&given)?, options))
}

fn with_notes(Found { game, notes, .. }: Found, form: fn(&Game) -> JsValue) -> JsValue {
    let object = form(&game);
    set(&object, "notes", &array(notes.iter().map(Note::to_string)));
    set(&object, "noteKinds", &array(notes.iter().map(Note::kind)));
    object
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        match &error {
            ReadError::Impossible { reason, other_turn: None } => (*reason).into(),
            ReadError::Impossible { other_turn: Some(turn), .. } => {
                Self::new("turn", format_args!("{error}; set turn to \"{turn}\" if it is {turn}'s"))
            }
            ReadError::Numbers => {
                Self::new("codes", format_args!("{error}; set codes, such as \"1,-1,0\""))
            }
            ReadError::NotACode { found } => {
                Self::new("codes", format_args!("{error}; set codes, such as \"1,-1,0\""))
                    .with("found", found.as_str().to_js())
            }
            ReadError::Symbol { found } | ReadError::Turn { found } => {
                Self::new("symbol", &error).with("found", found.as_str().to_js())
            }
            ReadError::Ambiguous => Self::new("ambiguous", error),
            ReadError::TwoTurns => Self::new("ambiguous", error).with("twoTurns", JsValue::TRUE),
            ReadError::TooLong => Self::argument(error),
            _ => Self::new("layout", error),
        }
    }
}

impl From<RecordError> for Error {
    fn from(error: RecordError) -> Self {
        match &error {
            RecordError::OtherGame(game) => {
                Self::new("other-game", &error).with("game", game.to_string().to_js())
            }
            RecordError::Move(mv) => {
                Self::new("illegal-move", &error).with("found", mv.text.as_str().to_js())
            }
            RecordError::Setup(reason) => (*reason).into(),
            _ => Self::new("record", error),
        }
    }
}
