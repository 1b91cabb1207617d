//! The m,n,k board.

mod board;
mod cells;
mod setup;
