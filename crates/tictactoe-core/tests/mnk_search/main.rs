//! The m,n,k solver and players, against a plain search and against published values.

mod analysis;
mod limits;
mod plain;
mod players;
mod positions;
mod solver;
