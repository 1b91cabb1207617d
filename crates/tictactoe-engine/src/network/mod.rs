//! The evaluation: a small quantised network, updated incrementally in the manner of NNUE.
//!
//! 1. Each line shape has an *embedding*: [`CHANNELS`] numbers as X sees it, and as many for O.
//! 2. An empty cell's *features* are the sum of its four embeddings, clipped to 0..=127.
//! 3. The *accumulator* is the sum of the features of all empty cells. A stone changes 33 of them.
//! 4. One hidden layer reads the accumulator, and gives the *value* of the position.
//! 5. The same layer gives a weight for each feature, and a cell's weighted features are its
//!    *policy* logit: how likely it is to be the best move.
//!
//! All of it is integer arithmetic in fixed-size loops, which the compiler turns into AVX2, NEON or
//! simd128. So every platform gets the same numbers.

mod accumulator;
pub mod embedding;
pub mod head;
pub mod weights;

pub use accumulator::Accumulator;
pub use head::{Hidden, NAT, Ranked};
pub use weights::Network;

pub const CHANNELS: usize = 32;
/// The channels of both sides.
pub const FEATURES: usize = 2 * CHANNELS;
pub const HIDDEN: usize = 32;

/// The sum of the features of at most 400 cells, which fits.
type Total = [u16; FEATURES];
