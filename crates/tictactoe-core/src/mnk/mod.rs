//! m,n,k-games: `k` in a row on a board of any shape up to 20×20, gomoku among them.

mod board;
mod cell;
mod cell_set;
mod line;
mod setup;
mod shape;

pub use board::Board;
pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use line::Line;
pub use shape::{Shape, ShapeError};
