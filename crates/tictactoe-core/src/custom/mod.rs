//! Solvers and players for a game of your own.
//!
//! Implement [`State`] for any game of two players with no chance and nothing hidden. Our own boards
//! have it too.
//!
//! | To | Use |
//! |---|---|
//! | prove the value of a position and of each move | [`Solver`] |
//! | choose a move by your own evaluation | [`look_ahead`] |
//! | choose one with no evaluation | [`MonteCarlo`] |
//! | add an opponent of some level | [`Bot`] |
//! | check moves, and undo them | [`History`] |
//! | test your rules against published counts | [`count`] |

mod bot;
mod history;
mod key;
mod look_ahead;
mod monte_carlo;
mod points;
#[cfg(feature = "prover")]
pub(crate) mod questions;
mod solver;
mod state;

pub use bot::Bot;
pub use history::{History, MoveError};
pub use look_ahead::{Choice, look_ahead};
pub use monte_carlo::{MonteCarlo, Node, Sample};
pub use solver::{Slot, SolveError, Solver};
pub use state::{State, count};
