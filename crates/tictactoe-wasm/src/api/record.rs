use tictactoe_games::{Mark, Outcome};
use tictactoe_reader::{EditError, Ending, GameResult, Record, RecordFormat};
use wasm_bindgen::prelude::*;

use super::arguments;
use super::game::save;
use crate::js::{Error, Input, Result, ToJs, object};

/// A game with its players, date, result, comments and variations.
///
/// It is a tree of nodes, each known by its number. Node 0 is the start. A node's first child goes
/// on with its line, and any others are variations.
#[derive(Debug)]
#[wasm_bindgen]
pub struct GameRecord(pub(super) Record);

#[wasm_bindgen]
impl GameRecord {
    /// The record of a game, with nothing but its moves.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Position")] game: JsValue,
    ) -> Result<Self> {
        arguments::game(game).map(|game| Self(Record::new(&game)))
    }

    /// The main line, as far as it can be played. Its moves count rows from the top.
    #[wasm_bindgen(getter, unchecked_return_type = "Save")]
    pub fn game(&self) -> JsValue {
        save(&self.0.game())
    }

    /// The name of the player of X, who is black, or of O.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn player(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Mark")] mark: JsValue,
    ) -> Result<JsValue> {
        Ok(self.0.player(Input::new("mark", mark).parse()?).to_js())
    }

    /// Names a player. Here and in each other setter, empty text removes it.
    #[wasm_bindgen(js_name = setPlayer)]
    pub fn set_player(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Mark")] mark: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<()> {
        self.0.set_player(Input::new("mark", mark).parse()?, &Input::new("name", name).text()?);
        Ok(())
    }

    /// When it was played, as the record has it.
    #[wasm_bindgen(getter, unchecked_return_type = "string | null")]
    pub fn date(&self) -> JsValue {
        self.0.date().to_js()
    }

    /// Says when it was played.
    #[wasm_bindgen(js_name = setDate)]
    pub fn set_date(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] date: JsValue,
    ) -> Result<()> {
        Input::new("date", date).text().map(|date| self.0.set_date(&date))
    }

    /// Who won, on the board or off it.
    #[wasm_bindgen(getter, unchecked_return_type = "Outcome | null")]
    pub fn result(&self) -> JsValue {
        self.0.result().map(|result| result.outcome).to_js()
    }

    /// What ended the game.
    #[wasm_bindgen(getter, unchecked_return_type = "Ending | null")]
    pub fn ending(&self) -> JsValue {
        self.0.result().map(|result| result.ending.name()).to_js()
    }

    /// States the result of a game that did not end on the board, or with none removes it.
    #[wasm_bindgen(js_name = setResult)]
    pub fn set_result(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "Outcome")] result: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Ending")] ending: JsValue,
    ) -> Result<()> {
        let outcome = Input::new("result", result).optional(|it| match it.text()?.as_str() {
            "draw" => Ok(Outcome::Draw),
            _ => it.parse::<Mark>().map(Outcome::Win),
        })?;
        let ending =
            Input::new("ending", ending).optional(Input::parse)?.unwrap_or(Ending::Unstated);
        self.0.set_result(outcome.map(|outcome| GameResult { outcome, ending }));
        Ok(())
    }

    /// Node 0, its first child, and so on.
    #[wasm_bindgen(getter, js_name = mainLine, unchecked_return_type = "number[]")]
    pub fn main_line(&self) -> JsValue {
        self.0.main_line().to_js()
    }

    /// The nodes that follow this one.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn children(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<JsValue> {
        Ok(self.0.children(number(node)?).to_vec().to_js())
    }

    /// A node's move, if it has one.
    #[wasm_bindgen(js_name = moveAt, unchecked_return_type = "string | null")]
    pub fn move_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<JsValue> {
        Ok(self.0.move_at(number(node)?).to_js())
    }

    /// The game that leads to a node. Its moves count rows from the top.
    #[wasm_bindgen(js_name = gameAt, unchecked_return_type = "Save")]
    pub fn game_at(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<JsValue> {
        Ok(save(&self.0.game_at(number(node)?)?))
    }

    /// The comment on a node.
    #[wasm_bindgen(unchecked_return_type = "string | null")]
    pub fn comment(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
    ) -> Result<JsValue> {
        Ok(self.0.comment(number(node)?).to_js())
    }

    /// Replaces the comment on a node.
    #[wasm_bindgen(js_name = setComment)]
    pub fn set_comment(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    ) -> Result<()> {
        Ok(self.0.set_comment(number(node)?, &Input::new("text", text).text()?)?)
    }

    /// The values of any of SGF's properties, such as "EV" on node 0 for the event.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn values(
        &self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(unchecked_param_type = "string")] name: JsValue,
    ) -> Result<JsValue> {
        Ok(self.0.values(number(node)?, &Input::new("name", name).text()?).to_js())
    }

    /// Gives the child of `node` that has this move, and adds it as the last if there is none.
    #[wasm_bindgen(js_name = addMove)]
    pub fn add_move(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] node: JsValue,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "Move")] mv: JsValue,
    ) -> Result<usize> {
        let mv = self.0.variant().parse_move(&Input::new("move", mv).as_move())?;
        Ok(self.0.add_move(number(node)?, mv)?)
    }

    /// Its text, and in English each part that the format cannot hold.
    #[wasm_bindgen(unchecked_return_type = "{ text: string; leftOut: string[] }")]
    pub fn write(
        &self,
        #[wasm_bindgen(unchecked_param_type = "RecordFormat")] format: JsValue,
    ) -> Result<JsValue> {
        let format: RecordFormat = Input::new("format", format).parse()?;
        let text = self.0.write(format).map_err(Error::argument)?;
        Ok(object! { text: text, leftOut: self.0.left_out(format) })
    }
}

fn number(node: JsValue) -> Result<usize> {
    Ok(Input::new("node", node).whole(0..=u32::MAX.into())? as usize)
}

impl From<EditError> for Error {
    fn from(error: EditError) -> Self {
        Self::new(
            if matches!(error, EditError::Illegal(_)) { "illegal-move" } else { "argument" },
            error,
        )
    }
}
