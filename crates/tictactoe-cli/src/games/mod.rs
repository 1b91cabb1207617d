//! One face for the three games, so that each command is written once.

mod classic;
mod findings;
mod mnk;
mod terni;

use tictactoe_core::{Difficulty, Game, Strategy};
use tictactoe_reader::{Readable, Variant};

pub use findings::{Analysis, MoveAnalysis, Solution, Verdict};

use crate::failure::Result;
use crate::watch::Stop;

/// A board with its solver and its players. A cell is its index in reading order.
pub trait Playable: Readable {
    type Solver;
    type Bot: Strategy<Self>;

    /// Whether its solver can take long enough for a person to notice.
    const IS_SLOW: bool = false;

    /// The game's name, and its rules in a line.
    fn title(&self) -> String;

    /// The cells of the winner's lines.
    fn winning_cells(&self) -> Vec<usize>;

    /// Every move that can be written in this game, legal or not. First come those that mark
    /// each cell, in order.
    fn all_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The cell that a move leaves, if any, and the cell that it takes.
    fn cells_of_move(&self, mv: Self::Move) -> (Option<usize>, usize);

    /// A solver whose table takes at most `megabytes`.
    fn solver(megabytes: Option<u64>) -> Result<Self::Solver>;

    fn solve(&self, solver: &mut Self::Solver, stop: Stop<'_>) -> Solution<Self::Move>;

    fn analyze(&self, solver: &mut Self::Solver, stop: Stop<'_>) -> Analysis<Self::Move>;

    fn bot(level: Difficulty, seed: u64) -> Result<Self::Bot>;

    /// Each move that `bot` might play, with its probability.
    fn choices(&self, bot: &Self::Bot) -> Vec<(Self::Move, f64)>;
}

/// Lets a bot make the next move of an unfinished game, and gives that move.
pub fn play_for<P: Playable>(bot: &mut P::Bot, game: &mut Game<P>) -> P::Move {
    let mv = bot.choose(game.position()).expect("a bot has a move until the game is over");
    game.play(mv).expect("a bot's move is legal");
    mv
}

/// Work that can be done on any of the games.
pub trait OnAnyGame: Sized + Send {
    /// Does the work on the game whose empty board this is.
    fn run<P: Playable>(self, empty: P) -> Result;

    fn run_on(self, variant: Variant) -> Result {
        match variant {
            Variant::Classic => self.run(tictactoe_core::Board::new()),
            Variant::Mnk(shape) => {
                mnk::with_deep_stack(|| self.run(tictactoe_core::mnk::Board::new(shape)))
            }
            Variant::Terni(rules) => self.run(tictactoe_core::terni::Board::new(rules)),
        }
    }
}
