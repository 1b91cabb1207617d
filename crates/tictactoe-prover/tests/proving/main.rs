//! The prover and the checker together, against a plain search.

mod certificates;
mod checkpoints;
mod limits;
mod mutation;
mod support;
