#![doc = include_str!("../README.md")]

mod checkpoint;
mod encode;
mod error;
mod grid;
mod hold;
mod proof;
mod prover;
mod shared;
mod stages;
mod step;
mod win;
mod won;

pub use error::Error;
pub use proof::{Progress, Proof};
pub use prover::Prover;
