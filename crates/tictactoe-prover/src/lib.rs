#![doc = include_str!("../README.md")]

mod checkpoint;
mod encode;
mod error;
mod grid;
mod hold;
mod player;
mod proof;
mod prover;
mod shared;
#[doc(hidden)]
pub mod split;
mod stages;
mod step;
mod trial;
mod win;
mod won;
mod writer;

pub use error::Error;
pub use player::{NoMove, ProofPlayer};
pub use proof::{Progress, Proof};
pub use prover::Prover;
