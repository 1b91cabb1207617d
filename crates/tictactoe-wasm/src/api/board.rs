use tictactoe_games::{Game, Level, Rows};
use wasm_bindgen::prelude::*;

use super::arguments;
use crate::js::{Result, array, object, set};

/// Describes a position: its marks, turn, outcome, legal moves and winning lines.
#[wasm_bindgen(js_name = describe, unchecked_return_type = "Board")]
pub fn describe_position(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
) -> Result<JsValue> {
    Ok(describe(&arguments::game(position)?))
}

/// The `Board` of `types.d.ts`. It takes a game because only that can be drawn by repetition.
pub fn describe(game: &Game) -> JsValue {
    let (board, variant, forbidden) = (game.board(), game.variant(), object! {});
    let (columns, rows) = variant.size();
    for (cell, reason) in board.forbidden_points().unwrap_or_default() {
        set(&forbidden, &cell.to_string(), &reason.name());
    }
    object! {
        game: variant.to_string(),
        position: board.to_string(),
        columns: columns,
        rows: rows,
        k: variant.k(),
        cells: array(variant.cells()),
        marks: board.marks(),
        turn: game.outcome().is_none().then(|| game.turn()),
        outcome: game.outcome(),
        legalMoves: game.legal_moves(),
        winningLines: board.winning_lines(),
        rowsFrom: edge(game),
        forbidden: forbidden,
        repeating: game.repeating_moves(),
        blockSide: variant.block_side(),
        nextToVanish: board.next_to_vanish(),
        smallBoards: array(board.small_boards().into_iter().map(|small| object! { outcome: small.outcome, allowed: small.is_allowed })),
        stones: variant.is_five_in_a_row(),
        levels: array(variant.levels().into_iter().map(Level::name)),
    }
}

/// The edge from which the game's names count rows.
pub fn edge(game: &Game) -> &'static str {
    if game.variant().rows() == Rows::Top { "top" } else { "bottom" }
}
