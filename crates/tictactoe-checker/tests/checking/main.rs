//! The checker on saved, hand-built and damaged certificates. The tests of `tictactoe-prover` also
//! mutate generated ones, and compare what is accepted with a plain search.

mod build;
mod files;
mod holds;
mod wins;
