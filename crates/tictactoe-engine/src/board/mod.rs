//! The engine's own board, with make and unmake. Each empty cell knows what a stone there would
//! make: a [shape] and a [pattern] for each line, and the [threats](threat) of the four together.

mod forbidden;
mod moves;
pub mod pattern;
pub mod point;
mod position;
pub mod shape;
pub mod tables;
pub mod threat;

pub use point::{Grid, Point};
pub use position::Position;

/// The place of each set bit, lowest first.
#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}
