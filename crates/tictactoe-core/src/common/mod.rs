//! The types that all the games share.

mod difficulty;
mod error;
mod facts;
mod mark;
pub(crate) mod named;
mod outcome;
mod reason;
mod score;

pub use difficulty::Difficulty;
pub use error::{
    BoardError, ParseBoardError, ParseMoveError, ParseNameError, PlayError, UnsupportedDifficulty,
};
pub use facts::MoveFacts;
#[cfg(feature = "prover")]
pub use facts::reasons_from_scores;
pub use mark::Mark;
pub use outcome::Outcome;
pub use reason::{Reason, Reasons, ReasonsIter};
pub use score::{Score, Value};
