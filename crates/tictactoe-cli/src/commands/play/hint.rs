//! Hints.

use std::fmt;

use tictactoe_games::{Mark, MoveAnalysis, Value};

use crate::english;

/// A good move for one side.
pub struct Hint {
    pub advice: MoveAnalysis,
    pub mover: Mark,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let MoveAnalysis { mv, verdict, reasons, is_best, .. } = &self.advice;
        write!(f, "Hint: {mv}")?;
        if !reasons.is_empty() {
            write!(f, " ({})", english::reasons(*reasons))?;
        }
        match verdict.value {
            Some(Value::Draw) if !is_best => {
                write!(f, ". It holds a draw, but another move may win.")
            }
            Some(_) => {
                write!(f, ". Best play leads to a {}.", english::prospect(*verdict, self.mover))
            }
            None => write!(f, ". It looks best, but is not proved."),
        }
    }
}
