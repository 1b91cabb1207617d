//! The prover and the checker together, against a plain search.

mod certificates;
mod checkpoints;
mod formal;
mod limits;
mod mutation;
mod playing;
mod support;
