//! One way to ask any of the three games.

mod analysis;
mod any;
mod classic;
mod limits;
#[cfg(feature = "full")]
mod mnk;
mod players;
#[cfg(feature = "full")]
mod terni;

use tictactoe_core::{Cell, Mark, Position};
use wasm_bindgen::JsValue;

pub use analysis::{Analysis, Solution};
pub use any::AnyGame;
pub(crate) use any::with_game;
pub use limits::Limits;
pub use players::Players;

use crate::js::{Result, texts};

/// What the interface needs from a board beyond [`Position`].
pub trait Playable: Position {
    /// The name that picks this game.
    fn game(&self) -> String;

    /// How many in a row win.
    fn k(&self) -> usize {
        3
    }

    /// The name of each cell, in reading order.
    fn cells(&self) -> JsValue {
        texts(Cell::ALL)
    }

    /// The cells of each winning line, as an array of arrays.
    fn lines(&self) -> JsValue;

    /// The same game's position that `text` describes.
    fn parse(&self, text: &str) -> Result<Self>;

    /// The same game's empty board, with `first` to move.
    fn empty(&self, first: Mark) -> Self;

    fn analyze(&self, limits: &Limits) -> Result<Analysis>;

    fn solve(&self, limits: &Limits) -> Result<Solution> {
        let Analysis { value, best, .. } = self.analyze(limits)?;
        Ok(Solution { value, best_move: best.into_iter().next() })
    }

    fn choose(&self, players: &mut Players) -> Result<Option<Self::Move>>;

    /// Each move that `choose` might give, with its probability.
    fn choices(&self, players: &mut Players) -> Result<Vec<(Self::Move, f64)>>;
}
