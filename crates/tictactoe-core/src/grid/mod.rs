//! The cells, lines and shapes of boards up to 20×20. `mnk` and `gomoku` both export them.

pub(crate) mod cell;
pub(crate) mod cell_set;
pub(crate) mod line;
pub(crate) mod shape;

pub use cell::Cell;
pub use cell_set::{CellSet, CellSetIter};
pub use line::Line;
pub use shape::{Shape, ShapeError};
