use tictactoe_games::{Game, MoveAnalysis, Reason, Solver, Verdict};
use wasm_bindgen::prelude::*;

use super::arguments;
use crate::js::{Input, Result, ToJs, array, object};

const LIMITS: &str = "seconds nodes megabytes";

/// A position's value and best moves, with the value of each move and the reasons for it.
#[wasm_bindgen(unchecked_return_type = "Analysis")]
pub fn analyze(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
) -> Result<JsValue> {
    let limits = arguments::search_limits(&Input::new("limits", limits), LIMITS)?;
    let game = arguments::game(position)?;
    let analysis = Solver::new().analyze(&game, limits)?;
    Ok(object! {
        value: value(&game, analysis.verdict),
        plies: analysis.verdict.plies,
        best: analysis.best,
        bestComplete: analysis.is_best_complete,
        moves: analysis.moves,
    })
}

/// Only the value and one move that keeps it, which on a large board is much faster than `analyze`.
#[cfg(feature = "full")]
#[wasm_bindgen(unchecked_return_type = "Solution")]
pub fn solve(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
) -> Result<JsValue> {
    let limits = arguments::search_limits(&Input::new("limits", limits), LIMITS)?;
    let game = arguments::game(position)?;
    let solution = Solver::new().solve(&game, limits)?;
    Ok(
        object! { value: value(&game, solution.verdict), move: solution.best_move, nodes: solution.nodes },
    )
}

/// A good move, with what is proved of it, or null if the game is over. With no limit on time or
/// nodes, it takes about half a second.
#[cfg(feature = "full")]
#[wasm_bindgen(unchecked_return_type = "MoveAnalysis | null")]
pub fn hint(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
) -> Result<JsValue> {
    let limits = arguments::limits(&Input::new("limits", limits), LIMITS)?;
    Ok(Solver::new().hint(&arguments::game(position)?, 0, limits)?.to_js())
}

/// The fastest win against the longest defence, for whichever side has one within `plies`.
#[cfg(feature = "full")]
#[wasm_bindgen(unchecked_return_type = "Shortest")]
pub fn shortest(
    #[wasm_bindgen(unchecked_optional_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits & { plies?: number }")] limits: JsValue,
) -> Result<JsValue> {
    let options = Input::new("limits", limits);
    let plies = options.field("plies")?.optional(|plies| plies.whole(0..=400))?.unwrap_or(400);
    let limits = arguments::search_limits(&options, "seconds nodes megabytes plies")?;
    let game = arguments::game(position)?;
    let found = Solver::new().shortest(&game, plies as usize, limits)?;
    Ok(object! {
        value: value(&game, found.verdict),
        plies: found.verdict.plies,
        variation: found.variation,
        defence: found.defence,
    })
}

/// The engine's opinion of a position of five in a row, which is never a proof. It is null in other
/// games, once the game is over, and with a limit of 0.
#[cfg(feature = "master")]
#[wasm_bindgen(unchecked_return_type = "Estimate | null")]
pub fn estimate(
    #[wasm_bindgen(unchecked_param_type = "Position")] position: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits & { lines?: number }")] limits: JsValue,
) -> Result<JsValue> {
    let options = Input::new("limits", limits);
    let lines = options.field("lines")?.optional(|lines| lines.whole(1..=400))?.unwrap_or(1);
    let limits = arguments::search_limits(&options, "seconds nodes megabytes lines")?;
    let estimate = Solver::new().estimate(&arguments::game(position)?, lines as usize, limits)?;
    Ok(estimate.map_or(JsValue::NULL, |tictactoe_games::Estimate { best, others, depth, .. }| {
        let lines = std::iter::once(&best).chain(&others);
        let lines = lines.map(|line| object! { move: line.mv, winChance: line.win_chance, variation: line.variation });
        object! {
            move: best.mv,
            winChance: best.win_chance,
            depth: depth as usize,
            variation: best.variation,
            lines: array(lines),
        }
    }))
}

/// A finished game has no value.
fn value(game: &Game, verdict: Verdict) -> Option<&'static str> {
    game.outcome().is_none().then(|| verdict.name())
}

impl ToJs for MoveAnalysis {
    fn to_js(&self) -> JsValue {
        object! {
            move: self.mv,
            value: self.verdict.name(),
            plies: self.verdict.plies,
            reasons: array(self.reasons.iter().map(Reason::name)),
            rank: self.rank,
        }
    }
}
