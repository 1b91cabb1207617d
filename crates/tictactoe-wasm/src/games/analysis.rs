//! The solvers' answers, in one form for every game. A value of `None` is one not proved.

use std::fmt::Display;

use tictactoe_core::{Reason, Reasons, Score, Value};
use wasm_bindgen::JsValue;

use crate::js::{ToJs, array, object, texts};

#[derive(Debug)]
pub struct Analysis {
    pub value: Option<Value>,
    pub plies: Option<u16>,
    pub best: Vec<String>,
    pub moves: Vec<MoveAnalysis>,
}

#[derive(Debug)]
pub struct MoveAnalysis {
    pub name: String,
    pub value: Option<Value>,
    pub plies: Option<u16>,
    pub reasons: Reasons,
}

#[derive(Debug)]
pub struct Solution {
    pub value: Option<Value>,
    pub best_move: Option<String>,
}

impl Analysis {
    /// The analysis of a game that is solved, so that every score is known.
    pub fn exact<M: Display + Copy>(
        score: Score,
        best: impl IntoIterator<Item = M>,
        move_scores: impl Iterator<Item = (M, Score)>,
        reasons: impl Fn(M) -> Reasons,
    ) -> Self {
        let analyze = |(mv, score): (M, Score)| MoveAnalysis {
            name: mv.to_string(),
            value: Some(score.value()),
            plies: score.plies(),
            reasons: reasons(mv),
        };
        Self {
            value: Some(score.value()),
            plies: score.plies(),
            best: best.into_iter().map(|mv| mv.to_string()).collect(),
            moves: move_scores.map(analyze).collect(),
        }
    }
}

fn word(value: Option<Value>) -> &'static str {
    value.map_or("unknown", Value::name)
}

impl ToJs for Analysis {
    fn to_js(&self) -> JsValue {
        object! {
            value: word(self.value),
            plies: self.plies,
            best: texts(&self.best),
            moves: array(self.moves.iter().map(ToJs::to_js)),
        }
    }
}

impl ToJs for MoveAnalysis {
    fn to_js(&self) -> JsValue {
        object! {
            move: self.name,
            value: word(self.value),
            plies: self.plies,
            reasons: array(self.reasons.iter().map(Reason::name)),
        }
    }
}

impl ToJs for Solution {
    fn to_js(&self) -> JsValue {
        object! { value: word(self.value), move: self.best_move }
    }
}
