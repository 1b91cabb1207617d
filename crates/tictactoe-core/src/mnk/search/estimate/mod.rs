//! The players' depth-limited search. It estimates, and proves nothing.

mod alpha_beta;
mod ranking;

pub use ranking::{Lookahead, Ranking};
