//! Perfect play on 3×3.
//!
//! [`solve`], [`best_move`], [`best_moves`] and [`move_scores`] look the answer up in a table that
//! minimax fills at compile time. [`search`] finds the same answer by really searching, for
//! teaching and for benchmarks. [`reasons`] explains a move, and [`count`] measures the game tree.
//!
//! ```
//! use tictactoe_core::{Board, Score, minimax};
//!
//! assert_eq!(minimax::solve(&Board::new()), Score::Draw);
//!
//! // After a corner, only the centre holds.
//! let board: Board = "X../.../...".parse()?;
//! assert_eq!(Vec::from_iter(minimax::best_moves(&board)), ["5".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod explain;
mod search;
mod table;
mod textbook;
mod tuned;

pub use count::{Counts, PositionCounts, Tally, count};
pub use explain::reasons;
pub use search::{Method, Search, search};
pub use table::{best_move, best_moves, move_scores, solve};
