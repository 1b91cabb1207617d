use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use js_sys::Function;
use tictactoe_games::{MoveReview, Reason, Solver, Value};
use wasm_bindgen::prelude::*;

use super::arguments;
use crate::js::{Error, Input, Result, ToJs, array, object};

/// Goes over a game from its end, and finds the move that decided it. The limits are for the whole
/// game. With none, it takes a fixed number of nodes, and so is the same on every device.
#[wasm_bindgen(unchecked_return_type = "Review")]
pub fn review(
    #[wasm_bindgen(unchecked_param_type = "Position")] game: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Limits")] limits: JsValue,
    #[wasm_bindgen(js_name = onProgress, unchecked_optional_param_type = "(index: number, move: MoveReview) => void")]
    on_progress: JsValue,
) -> Result<JsValue> {
    let limits = arguments::limits(&Input::new("limits", limits), "seconds nodes megabytes")?;
    let listener = on_progress.dyn_ref::<Function>();
    if listener.is_none() && !on_progress.is_undefined() {
        return Err(Error::argument("onProgress must be a function"));
    }
    // If the listener throws, the review ends, and the caller gets that error.
    let (mut thrown, has_thrown) = (None, AtomicBool::new(false));
    let mut show = |index: usize, mv: &MoveReview| {
        let listener = listener.filter(|_| thrown.is_none());
        if let Some(Err(error)) =
            listener.map(|it| it.call2(&JsValue::NULL, &index.to_js(), &mv.to_js()))
        {
            thrown = Some(error);
            has_thrown.store(true, Relaxed);
        }
    };
    let review = Solver::new().review(
        &arguments::game(game)?,
        limits.stop(&|_| has_thrown.load(Relaxed)),
        &mut show,
    )?;
    thrown.map_or(Ok(()), |error| Err(Error::Thrown(error)))?;
    Ok(object! {
        outcome: review.outcome,
        turningPoint: review.turning_point.map(|point| point.number),
        turningPointProved: review.turning_point.is_some_and(|point| point.is_proved),
        moves: review.moves,
    })
}

impl ToJs for MoveReview {
    fn to_js(&self) -> JsValue {
        object! {
            move: self.mv,
            mark: self.mark,
            before: self.before.map_or("unknown", Value::name),
            value: self.verdict.name(),
            plies: self.verdict.plies,
            reasons: array(self.reasons.iter().map(Reason::name)),
            winChance: self.win_chance,
            better: self.better,
            betterProved: self.is_better_proved,
            betterLine: self.better_line,
            threat: self.threat,
        }
    }
}
