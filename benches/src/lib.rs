//! The work that the benchmarks time, done through the core's public interface.

pub mod classic;
pub mod proofs;
