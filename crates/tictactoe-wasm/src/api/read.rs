use tictactoe_games::{Game, Variant};
use tictactoe_reader::{
    FileError, Found, Item, Note, Options, ReadError, Reader, Record, RecordError, RecordFormat,
};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::board::describe;
use super::game::save;
use super::record::GameRecord;
use crate::js::{Error, Input, Result, ToJs, array, object, set};

/// Reads a position as people write it: a drawn grid, a list, emoji, numbers with their codes.
#[wasm_bindgen(js_name = readPosition, unchecked_return_type = "Board & Notes")]
pub fn read_position(
    #[wasm_bindgen(unchecked_param_type = "string | readonly unknown[]")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue> {
    let text = Input::new("text", text).text_or_array()?;
    Ok(with_notes(
        reader(&Input::new("options", options), "game turn codes rows")?.position(&text)?,
        describe,
    ))
}

/// Reads the first game of a record, or else a position. The result is
/// a save, so its moves count rows from the top.
#[wasm_bindgen(js_name = readGame, unchecked_return_type = "Save & Notes")]
pub fn read_game(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions")] options: JsValue,
) -> Result<JsValue> {
    const LONGEST_RECORD: u32 = 1 << 20;
    let text = Input::new("text", text).text_within(LONGEST_RECORD)?;
    let reader = reader(&Input::new("options", options), "game usual turn codes rows")?;
    Ok(with_notes(reader.pasted(&text)?, save))
}

/// Reads every game of a file, in any format that the command does. A damaged game has an `error`.
#[wasm_bindgen(js_name = readRecords, unchecked_return_type = "Reading[]")]
pub fn read_records(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "ReadOptions & { most?: number }")]
    options: JsValue,
) -> Result<JsValue> {
    const LARGEST_FILE: u32 = 64 << 20;
    const MOST_GAMES: u64 = 200_000;
    let (file, options) =
        (Input::new("file", file).bytes_within(LARGEST_FILE)?, Input::new("options", options));
    let most = options.field("most")?.optional(|it| it.whole(1..=MOST_GAMES))?;
    let (reader, mut notes) = (reader(&options, "game usual turn codes rows most")?, Vec::new());
    let mut readings = reader.file_row_by_row(&file[..]).filter_map(|item| {
        let reading = match item {
            Ok(Item::Note(_, note)) => {
                notes.push(note);
                return None;
            }
            Ok(Item::Found(mut found)) => {
                notes.append(&mut found.notes);
                object! { line: found.line, record: JsValue::from(GameRecord(found.into_record())) }
            }
            Err(error) => object! { line: error.line(), error: JsValue::from(Error::from(error)) },
        };
        set_notes(&reading, &std::mem::take(&mut notes));
        Some(reading)
    });
    let games = array(readings.by_ref().take(most.unwrap_or(MOST_GAMES) as usize));
    match most.is_none() && readings.next().is_some() {
        true => Err(Error::argument("the file has over 200,000 games: set most")),
        false => Ok(games),
    }
}

/// Writes a game record, which `readGame` reads back as the same game.
#[wasm_bindgen(js_name = writeGame)]
pub fn write_game(
    #[wasm_bindgen(unchecked_param_type = "Position")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "RecordFormat")] format: JsValue,
) -> Result<String> {
    let format: RecordFormat = Input::new("format", format).parse()?;
    let record = Record::new(&arguments::game(game)?);
    record.write_for(format, record.variant()).map_err(Error::argument)
}

fn reader(given: &Input, keys: &str) -> Result<Reader> {
    let is_game_open = !given.field("game")?.is_given();
    let options = Options {
        is_game_open,
        codes: given.field("codes")?.optional(Input::parse)?,
        turn: given.field("turn")?.optional(Input::parse)?,
        ..Options::default()
    };
    given.warn_of_other_keys(keys);
    let (chosen, usual) =
        (arguments::variant(given)?, given.field("usual")?.optional(Input::parse::<Variant>)?);
    Ok(Reader::new(
        usual.filter(|_| is_game_open).unwrap_or(chosen).with_rows(chosen.rows()),
        options,
    ))
}

fn with_notes(Found { game, notes, .. }: Found, form: fn(&Game) -> JsValue) -> JsValue {
    let object = form(&game);
    set_notes(&object, &notes);
    object
}

fn set_notes(object: &JsValue, notes: &[Note]) {
    set(object, "notes", &array(notes.iter().map(Note::to_string)));
    set(object, "noteKinds", &array(notes.iter().map(Note::kind)));
}

impl From<FileError> for Error {
    fn from(error: FileError) -> Self {
        match error.cause() {
            Some(Ok(record)) => record.clone().into(),
            Some(Err(position)) => position.clone().into(),
            None => Self::new("record", error),
        }
    }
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
