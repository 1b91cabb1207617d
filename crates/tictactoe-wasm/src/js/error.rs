//! Errors as JavaScript throws them: a real `Error`, with the core's message and a `code`.

use std::fmt::Display;

use tictactoe_games::{BoardError, MoveError, ParseBoardError, SaveError};
use wasm_bindgen::JsValue;

use super::output::set;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Input that cannot be used. The code is for programs and the message for people.
    Refused { code: &'static str, message: String, detail: Option<(&'static str, JsValue)> },
    /// The caller's own code threw, in a getter or in `toJSON`.
    Thrown(JsValue),
}

impl Error {
    /// The page has words of its own for each code, so its 3×3 build carries no messages.
    pub fn new(code: &'static str, message: impl Display) -> Self {
        let message = if cfg!(feature = "full") { message.to_string() } else { code.into() };
        Self::Refused { code, message, detail: None }
    }

    /// Gives the error one more property.
    #[cfg(feature = "master")]
    pub fn with(mut self, name: &'static str, value: JsValue) -> Self {
        if let Self::Refused { detail, .. } = &mut self {
            *detail = Some((name, value));
        }
        self
    }

    pub fn argument(message: impl Display) -> Self {
        Self::new("argument", message)
    }

    /// Says where the fault is, before the message.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Refused { code, message, .. } => {
                Self::new(code, format_args!("{place}: {message}"))
            }
            thrown @ Self::Thrown(_) => thrown,
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        match error {
            Error::Thrown(thrown) => thrown,
            Error::Refused { code, message, detail } => {
                let error = js_sys::Error::new(&message);
                set(&error, "code", &code);
                detail.inspect(|(name, value)| set(&error, name, value));
                error.into()
            }
        }
    }
}

impl From<MoveError> for Error {
    fn from(error: MoveError) -> Self {
        Self::new(
            if matches!(error, MoveError::Illegal(_)) { "illegal-move" } else { "argument" },
            error,
        )
    }
}

impl From<tictactoe_games::Error> for Error {
    fn from(error: tictactoe_games::Error) -> Self {
        Self::new(
            if error == tictactoe_games::Error::Memory { "memory" } else { "argument" },
            error,
        )
    }
}

impl From<SaveError> for Error {
    fn from(error: SaveError) -> Self {
        if let SaveError::Position(error) = error { error.into() } else { Self::argument(error) }
    }
}

impl From<BoardError> for Error {
    fn from(error: BoardError) -> Self {
        let code = match error {
            BoardError::CellCount { .. } => "layout",
            BoardError::Counts { .. }
            | BoardError::TooManyStones { .. }
            | BoardError::UnstatedTurn { .. } => "counts",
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
