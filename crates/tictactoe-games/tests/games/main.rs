//! The game layer, through its public interface.

mod advising;
mod estimating;
mod playing;
mod relatives;
mod reviewing;
mod saving;
mod solving;
mod strengths;

use std::collections::HashMap;

use tictactoe_games::{Board, Game, Outcome};

#[track_caller]
fn game(name: &str, moves: &str) -> Game {
    let mut game = Game::new(Board::new(name.parse().unwrap()));
    moves.split_whitespace().for_each(|name| game.play_named(name).unwrap());
    game
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(" ")
}

/// The plies left under best play, by plain minimax: odd for a win, even for a loss.
fn plies(game: &mut Game, known: &mut HashMap<Board, Option<usize>>) -> Option<usize> {
    if let Some(outcome) = game.outcome() {
        return (outcome != Outcome::Draw).then_some(0);
    } else if let Some(&plies) = known.get(&game.board()) {
        return plies;
    }
    let after = game.legal_moves().into_iter().map(|mv| {
        game.play(mv).unwrap();
        let plies = plies(game, known);
        game.undo();
        plies.map(|plies| plies + 1)
    });
    let best = after.max_by_key(|plies| {
        plies.map_or(0, |n| (100 - n as i32) * if n % 2 == 1 { 1 } else { -1 })
    });
    *known.entry(game.board()).or_insert(best.unwrap())
}
