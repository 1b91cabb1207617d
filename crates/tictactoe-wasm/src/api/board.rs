use tictactoe_core::Game;
use wasm_bindgen::prelude::*;

use crate::games::{AnyGame, Playable, with_game};
use crate::js::{Result, array, object, texts};

/// Describes a position: its marks, turn, outcome, legal moves and winning lines.
#[wasm_bindgen(js_name = describe, unchecked_return_type = "Board")]
pub fn describe_position(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
) -> Result<JsValue> {
    Ok(with_game!(AnyGame::read(position)?, |game| describe(&game)))
}

/// The `Board` of `types.d.ts`. It takes a game because only that can be drawn by repetition.
pub fn describe<P: Playable>(game: &Game<P>) -> JsValue {
    let board = game.position();
    let (columns, rows) = board.size();
    object! {
        game: board.game(),
        position: board.to_string(),
        columns: columns,
        rows: rows,
        k: board.k(),
        cells: board.cells(),
        marks: array(board.marks()),
        turn: game.outcome().is_none().then(|| game.turn()),
        outcome: game.outcome(),
        legalMoves: texts(game.legal_moves()),
        winningLines: board.lines(),
    }
}
