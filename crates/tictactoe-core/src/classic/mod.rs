//! Tic-tac-toe on 3×3.

mod board;
mod cell;
mod cell_set;
mod children;
mod index;
mod line;
pub(crate) mod masks;
pub mod minimax;
mod orbits;
mod players;
pub(crate) mod setup;
mod symmetry;
mod tactics;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use line::Line;
pub use players::{Bot, Odds, Policy, Rule, Weights};
pub use symmetry::Symmetry;
