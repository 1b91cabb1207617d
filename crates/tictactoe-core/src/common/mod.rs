//! The types that all the games share.

mod difficulty;
mod error;
mod mark;
pub(crate) mod named;
mod outcome;
mod reason;
mod score;

pub use difficulty::Difficulty;
pub use error::{
    BoardError, ParseBoardError, ParseMoveError, ParseNameError, PlayError, UnsupportedDifficulty,
};
pub use mark::Mark;
pub use outcome::Outcome;
pub(crate) use reason::MoveFacts;
pub use reason::{Reason, Reasons, ReasonsIter};
pub use score::{Score, Value};
