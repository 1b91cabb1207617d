//! One face for every game of `tictactoe-core`, for programs that choose the game at run time.

mod board;
mod error;
mod game;
mod notation;
mod rules;
mod save;
mod variant;

pub use board::Board;
pub use error::{Error, MoveError, MoveForm, SaveError, VariantError};
pub use game::Game;
pub use notation::{Move, ParseRowsError, Rows};
pub use save::Save;
pub use tictactoe_core::gomoku::Forbidden;
pub use tictactoe_core::{
    BoardError, Mark, Outcome, ParseBoardError, PlayError, Reason, Reasons, Value,
};
pub use variant::Variant;
