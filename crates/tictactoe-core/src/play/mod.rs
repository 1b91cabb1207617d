//! What it means to play any of the games: positions, histories and strategies.

pub(crate) mod dice;
mod game;
pub(crate) mod position;
#[cfg(feature = "serde")]
mod saved_game;
pub(crate) mod setup;
mod strategy;

pub use game::Game;
pub use position::Position;
pub use strategy::Strategy;
