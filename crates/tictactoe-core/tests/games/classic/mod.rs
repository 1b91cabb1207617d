//! Tic-tac-toe. It is small enough that most tests cover every position.

mod board;
mod cells;
mod counts;
mod index;
mod odds;
mod players;
mod reasons;
mod searches;
mod symmetry;
