//! Exact tic-tac-toe and its bigger relatives, with no `std`, no allocator and no `unsafe`.
//!
//! ```
//! use tictactoe_core::{Board, Bot, Cell, Difficulty, Mark, Outcome, Score, Strategy, minimax};
//!
//! let mut board: Board = "X.O/.O./..X".parse()?;       // Board::new() is empty
//! assert_eq!(board.turn(), Mark::X);
//! assert_eq!(minimax::solve(&board), Score::Win { plies: 3 });
//! assert!(minimax::best_moves(&board).contains(Cell::from_number(7).unwrap()));
//!
//! let mut bot = Bot::new(Difficulty::Hard, 42);         // 42 is the seed
//! while let Some(cell) = bot.choose(&board) {           // None only when the game is over
//!     board.play(cell)?;                                // an error leaves the board as it was
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # A tour
//!
//! | To | Use |
//! |---|---|
//! | play tic-tac-toe | [`Board`] and [`Cell`] |
//! | keep a history and undo | [`Game`] |
//! | find the best move, explain a move or compare searches | [`minimax`] |
//! | add a computer player | [`Bot`] and [`Difficulty`] |
//! | write a player and grade it exactly | [`Policy`] and [`Odds`] |
//! | fill a table or train a learner | [`Board::index`], [`Board::canonical`] and [`Symmetry`] |
//! | play or prove k in a row on up to 20×20, gomoku included | [`mnk`] |
//! | play or prove five in a row under club rules, such as renju | [`gomoku`] |
//! | play the Roman game with moving stones | [`terni`] |
//! | play misère, vanishing, ultimate or Qubic | [`relatives`] |
//! | solve or play a game of your own | [`custom`] |
//! | write one piece of code for every game | [`Position`] and [`Strategy`] |
//!
//! # Features
//!
//! `serde` adds `Serialize` and `Deserialize` to boards, moves, games, scores and the enums that
//! have a name. Loading checks everything that parsing and playing do.

#![no_std]

#[cfg(test)]
extern crate std;

mod classic;
mod common;
pub mod custom;
pub mod gomoku;
mod grid;
pub mod mnk;
mod play;
#[cfg(feature = "prover")]
#[doc(hidden)]
pub mod prover;
pub mod relatives;
mod search;
pub mod terni;
mod text;

pub use classic::{
    Board, Bot, Cell, CellSet, CellSetIter, Line, Odds, Policy, Rule, Symmetry, Weights, minimax,
};
pub use common::{
    BoardError, Difficulty, Mark, Outcome, ParseBoardError, ParseMoveError, ParseNameError,
    PlayError, Reason, Reasons, ReasonsIter, Score, UnsupportedDifficulty, Value,
};
pub use play::{Game, Position, Strategy};
