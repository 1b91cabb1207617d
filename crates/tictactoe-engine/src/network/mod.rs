//! The evaluation: a small quantised network over the empty cells within two of a stone.
//!
//! 1. Each line shape has an *embedding*: four [`Block`]s, called signal, plain, gate and base.
//! 2. A cell's *signal* and *plain* features are the clipped sums of its four lines' blocks.
//! 3. Its *relayed* features tell what a stone there would do for other cells. On each line they
//!    sum the signals within [`REACH`], as far as the line's gate lets them through, and add its
//!    base. So the network sees a threat that takes two moves on crossing lines.
//! 4. Two hidden layers read the sum of all cells' features, and give the *value* of the position.
//! 5. The first of them also gives a weight for each feature, and a cell's weighted features are
//!    its *policy* logit: how likely it is to be the best move.
//!
//! All of it is integer arithmetic in fixed-size loops, which become AVX2, NEON or
//! simd128. So every platform gets the same numbers.

mod block;
pub mod embedding;
mod evaluator;
pub mod head;
pub mod weights;

pub use evaluator::Evaluator;
pub use head::{NAT, Ranked};
pub use weights::Network;

/// The numbers that one side has in a block.
pub const GROUP: usize = 16;
/// The numbers that one side has in an embedding.
pub const CHANNELS: usize = 4 * GROUP;
/// The features of a cell: a block each of signal, plain and relayed ones.
pub const FEATURES: usize = 3 * 2 * GROUP;
/// How many steps along a line a signal is heard.
pub const REACH: usize = 3;
/// The units of the first hidden layer, and of the second.
pub const HIDDEN: usize = 48;
pub const SECOND: usize = 16;

/// X's group of numbers, then O's.
type Block = [i8; 2 * GROUP];
/// The sum of the features of at most 400 cells, which fits.
type Total = [u16; FEATURES];
