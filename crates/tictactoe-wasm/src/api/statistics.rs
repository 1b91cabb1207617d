use tictactoe_core::Odds;
use tictactoe_core::minimax::{self, PositionCounts, Tally};
use tictactoe_games::{Level, TreeNode};
use wasm_bindgen::prelude::*;

use super::arguments;
use crate::js::{Error, Input, Result, ToJs, array, object};

/// The exact probability of each outcome when two levels meet on 3×3.
#[wasm_bindgen(unchecked_return_type = "Tally")]
pub fn odds(
    #[wasm_bindgen(unchecked_param_type = "Level")] x: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Level")] o: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
) -> Result<JsValue> {
    let level = |name, value| match Input::new(name, value).parse()? {
        Level::Numbered(_) => Err(Error::from(tictactoe_games::Error::NoNumberedLevels)),
        level => Ok(level.difficulty()),
    };
    let (x, o) = (level("X's level", x)?, level("O's level", o)?);
    let odds = Odds::between(&x, &o, &arguments::game(position)?.board().tictactoe()?);
    Ok(object! { x: odds.x, draw: odds.draw, o: odds.o })
}

/// The nodes, games and positions of the 3×3 game tree below a position.
#[wasm_bindgen(unchecked_return_type = "Counts")]
pub fn count(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
) -> Result<JsValue> {
    let counts = minimax::count(&arguments::game(position)?.board().tictactoe()?);
    Ok(object! {
        nodes: counts.nodes,
        games: counts.games,
        gamesByLength: array(counts.games_by_length),
        positions: counts.positions,
        uniquePositions: counts.unique_positions,
    })
}

/// The nodes that a search of 3×3 visits, in order. It searches to the end of each game, but lists
/// only those within `depth` moves, 2 by default.
#[wasm_bindgen(unchecked_return_type = "TreeNode[]")]
pub fn tree(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "{ method?: \"plain\" | \"alpha-beta\", depth?: number }"
    )]
    options: JsValue,
) -> Result<JsValue> {
    let options = Input::new("options", options);
    let method = match options.field("method")?.optional(Input::text)?.as_deref() {
        None | Some("alpha-beta") => tictactoe_games::TreeMethod::AlphaBeta,
        Some("plain") => tictactoe_games::TreeMethod::Plain,
        Some(_) => return Err(Error::argument("method must be plain or alpha-beta")),
    };
    let depth = options.field("depth")?.optional(|depth| depth.whole(0..=9))?.unwrap_or(2);
    options.warn_of_other_keys("method depth");
    Ok(tictactoe_games::tree(&arguments::game(position)?.board(), method, depth as usize)?.to_js())
}

impl ToJs for TreeNode {
    fn to_js(&self) -> JsValue {
        object! {
            board: self.board.to_string(),
            move: self.parent.map(|(_, mv)| mv),
            parent: self.parent.map(|(parent, _)| parent),
            depth: self.depth,
            alpha: self.alpha,
            beta: self.beta,
            value: self.value,
            cut: self.cut,
        }
    }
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
