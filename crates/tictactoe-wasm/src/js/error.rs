//! Errors as JavaScript throws them: a real `Error`, with the core's message and a `code`.

use std::fmt::Display;

use tictactoe_core::{BoardError, ParseBoardError, PlayError, UnsupportedDifficulty};
use wasm_bindgen::JsValue;

use super::set;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Input that cannot be used. The code is for programs and the message for people.
    Refused { code: &'static str, message: String },
    /// The caller's own code threw, in a getter or in `toJSON`.
    Thrown(JsValue),
}

impl Error {
    pub fn new(code: &'static str, message: impl Display) -> Self {
        Self::Refused { code, message: message.to_string() }
    }

    pub fn argument(message: impl Display) -> Self {
        Self::new("argument", message)
    }

    /// Says where the fault is, before the message.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Refused { code, message } => Self::new(code, format_args!("{place}: {message}")),
            thrown @ Self::Thrown(_) => thrown,
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::Thrown(thrown) => thrown,
            Error::Refused { code, message } => {
                let error = js_sys::Error::new(&message);
                set(&error, "code", &code);
                error.into()
            }
        }
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        Self::new("illegal-move", error)
    }
}

impl From<UnsupportedDifficulty> for Error {
    fn from(error: UnsupportedDifficulty) -> Self {
        Self::argument(error)
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        let code = match error {
            BoardError::CellCount { .. } => "layout",
            BoardError::Counts { .. } | BoardError::TooManyStones { .. } => "counts",
            BoardError::WrongTurn { .. } => "turn",
            BoardError::TwoWinners => "two-winners",
            BoardError::PlayAfterWin { .. } | BoardError::NoLastMove { .. } => "play-after-win",
            _ => "impossible",
        };
        Self::new(code, error)
    }
}

impl From<ParseBoardError> for Error {
    fn from(error: ParseBoardError) -> Self {
        match error {
            ParseBoardError::Impossible(reason) => reason.into(),
            ParseBoardError::Layout { .. } => Self::new("layout", error),
            _ => Self::new("symbol", error),
        }
    }
}
