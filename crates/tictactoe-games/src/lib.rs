#![doc = include_str!("../README.md")]

mod analysis;
mod board;
mod bot;
mod error;
mod estimate;
mod game;
#[cfg(feature = "learning")]
#[doc(hidden)]
pub mod learning;
mod level;
mod limits;
mod notation;
mod puzzle;
mod review;
mod rules;
mod save;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod strength;
mod tree;
mod variant;

pub use analysis::{Analysis, MoveAnalysis, Solution, Verdict};
pub use board::{Board, SmallBoard};
pub use bot::Bot;
pub use error::{Error, MoveError, MoveForm, SaveError, VariantError};
pub use estimate::{Estimate, Line};
pub use game::Game;
pub use level::{Level, ParseLevelError};
pub use limits::Limits;
pub use notation::{Move, ParseRowsError, Rows};
pub use puzzle::{Puzzle, Puzzles};
pub use review::{MoveReview, Review, TurningPoint};
pub use save::Save;
#[cfg(feature = "prover")]
pub use solver::{Proof, ProveError, Proving};
pub use solver::{Shortest, Solver, Study};
pub use strength::Strength;
pub use tictactoe_core::gomoku::Forbidden;
pub use tictactoe_core::{
    BoardError, Mark, Outcome, ParseBoardError, PlayError, Reason, Reasons, Value,
};
pub use tree::{TreeMethod, TreeNode, tree};
pub use variant::Variant;
