//! Five in a row through its public interface, against plain versions of the rules and the search.

#[cfg(feature = "prover")]
mod advised;
mod board;
mod plain;
mod players;
mod positions;
mod reasons;
mod rules;
mod solver;
