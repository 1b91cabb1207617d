//! Terni lapilli, the Roman game of three stones each on the 3×3 board.
//!
//! The sides place their three stones in turn, and then move one a turn. Three in a row wins. The
//! third occurrence of a position is a draw, which a [`Game`](crate::Game) keeps track of. Sources
//! differ on how stones move, so there are three sets of [`Rules`].
//!
//! ```
//! use tictactoe_core::Score;
//! use tictactoe_core::terni::{Board, Rules, Solver};
//!
//! let solver = Solver::new();
//! let board = Board::new(Rules::Slide);
//! assert_eq!(solver.solve(&board), Score::Win { plies: 9 });
//! assert_eq!(solver.best_moves(&board).first(), Some("5".parse()?));
//! # Ok::<(), tictactoe_core::ParseMoveError>(())
//! ```

mod analysis;
mod board;
mod bot;
mod moves;
mod repetition;
mod rules;
mod setup;
mod solver;

pub use analysis::Analysis;
pub use board::Board;
pub use bot::Bot;
pub use moves::{Move, MoveSet, MoveSetIter};
pub use rules::Rules;
pub use solver::Solver;
