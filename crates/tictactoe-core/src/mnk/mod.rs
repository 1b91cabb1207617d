//! m,n,k-games: `k` in a row on a board of any shape up to 20×20, gomoku among them.
//!
//! A [`Board`] of some [`Shape`] holds the rules. A [`Solver`] proves who wins, and a [`Bot`] plays
//! even where no proof is in reach.
//!
//! ```
//! use tictactoe_core::Value;
//! use tictactoe_core::mnk::{Board, Shape, Solver};
//!
//! let mut solver = Solver::new(vec![0; 1 << 20]); // 8 MB
//! let board = Board::new(Shape::new(7, 7, 5)?);
//! assert_eq!(solver.solve(&board, |_| false).value, Some(Value::Draw));
//! # Ok::<(), tictactoe_core::mnk::ShapeError>(())
//! ```

mod analysis;
mod board;
mod bot;
mod bounds;
pub(crate) mod cell;
pub(crate) mod cell_set;
mod line;
#[cfg(feature = "prover")]
#[doc(hidden)]
pub mod prover;
mod search;
mod setup;
pub(crate) mod shape;
mod solver;

pub use analysis::{Analysis, MoveAnalysis};
pub use board::Board;
pub use bot::Bot;
pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use line::Line;
pub use shape::{Shape, ShapeError};
pub use solver::{Slot, Solution, Solver};
