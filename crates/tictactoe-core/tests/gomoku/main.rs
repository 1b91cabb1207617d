//! Five in a row through its public interface, against plain versions of the rules and the search.

mod board;
mod plain;
mod players;
mod positions;
mod rules;
mod solver;
