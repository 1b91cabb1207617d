//! Five in a row as clubs play it: freestyle and standard gomoku, caro, renju and omok.
//!
//! A [`Board`] holds a position under one set of [`Rules`]. X is black and starts. Cells are those
//! of the [m,n,k-games](crate::mnk).
//!
//! ```
//! use tictactoe_core::gomoku::{Board, Forbidden, Rules};
//!
//! let mut board = Board::new(Rules::Renju);
//! for cell in ["h8", "a1", "i8", "a3", "j9", "a5", "j10", "a7"] {
//!     board.play(cell.parse()?)?;
//! }
//! let points = Vec::from_iter(board.forbidden_points());
//! assert_eq!(points, [("j8".parse()?, Forbidden::DoubleThree)]);
//! assert!(board.play("j8".parse()?).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod bot;
mod forbidden;
mod rules;
mod search;
mod setup;
mod solver;
mod stones;
mod strip;

pub use board::Board;
pub use bot::Bot;
pub use forbidden::Forbidden;
pub use rules::Rules;
pub use solver::Solver;

pub use crate::grid::{Cell, CellSet, Line};
pub use crate::search::Analysis;

/// What our other crates need.
#[cfg(feature = "prover")]
pub(crate) mod exports {
    pub use super::search::{Advice, Adviser, ClubSearch};
}
