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

mod board;
mod bot;
mod search;
mod setup;
mod solver;
mod tactics;

pub use board::Board;
pub use bot::Bot;
#[cfg(feature = "prover")]
pub(crate) use search::exports;
pub use solver::Solver;

pub use crate::grid::{Cell, CellSet, CellSetIter, Line, Shape, ShapeError};
pub use crate::search::{Analysis, MoveAnalysis, Slot, Solution};
