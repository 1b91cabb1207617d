//! The evaluation: a small quantised network over the empty cells within two of a stone.
//!
//! 1. Each line shape, as the mover sees it, has an *embedding*: [`Block`]s that are called
//!    signal and plain, and a gate and a base for each of the [`ROUNDS`].
//! 2. A cell's *signal* and *plain* features are the clipped sums of its four lines' blocks.
//! 3. Its *relayed* features tell what a stone there would do for other cells. On each line they
//!    sum the signals within [`REACH`], as far as the line's gate lets them through, and add its
//!    base. So the network sees a threat that takes two moves on crossing lines. A second round
//!    relays those features in turn, for a threat that takes three.
//! 4. Each feature is *pooled* over the cells, as its sum and its maximum. Two hidden layers read
//!    those, and give the *value* of the position and the *doubt*: how far off that value may be.
//! 5. The first of them also gives a weight for each feature, and a cell's weighted features are
//!    its *policy* logit: how likely it is to be the best move. The likeliest cells get a *closer
//!    look* from one more layer, which corrects their logits.
//!
//! All of it is integer arithmetic, so every platform gets the same numbers.

mod block;
mod cache;
pub mod embedding;
mod evaluator;
pub mod head;
mod matrix;
pub mod weights;

pub use evaluator::Evaluator;
pub use head::{Evaluation, NAT, Ranked};
pub use weights::Network;

pub const BLOCK: usize = 32;
pub const ROUNDS: usize = 2;
/// The numbers of an embedding.
pub const CHANNELS: usize = (2 + 2 * ROUNDS) * BLOCK;
/// The features of a cell: a plain block, the signal, and what each round relays.
pub const FEATURES: usize = BLOCKS * BLOCK;
const BLOCKS: usize = 2 + ROUNDS;
/// How many steps along a line a signal is heard.
pub const REACH: usize = 3;
/// The inputs of the first hidden layer: the sums, the maxima, and a flag for the mover's role.
pub const POOLED: usize = 2 * FEATURES + embedding::ROLES.next_multiple_of(8);
/// The units of the first hidden layer, of the second, and of the closer look.
pub const HIDDEN: usize = 64;
pub const SECOND: usize = 32;
pub const LOOK: usize = 32;

type Block = [i8; BLOCK];
const ZERO: Block = [0; BLOCK];

/// None of them is negative.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Features([Block; BLOCKS]);
