//! The game layer, through its public interface.

mod estimating;
mod playing;
mod reviewing;
mod saving;
mod solving;

use tictactoe_games::{Board, Game};

#[track_caller]
fn game(name: &str, moves: &str) -> Game {
    let mut game = Game::new(Board::new(name.parse().unwrap()));
    moves.split_whitespace().for_each(|name| game.play_named(name).unwrap());
    game
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}
