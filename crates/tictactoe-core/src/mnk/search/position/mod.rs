//! A position as its live lines, and what can be read from it without a search.
//!
//! The types take a width: they have room for `64 * C` cells and `64 * L` lines.

mod bits;
mod census;
mod dominance;
mod layout;
mod node;
mod potential;
mod symmetry;

pub use bits::{Bits, PerBit};
pub use census::Census;
pub use layout::Layout;
pub use node::{Node, Side};
pub use symmetry::{Symmetries, SymmetrySet};
