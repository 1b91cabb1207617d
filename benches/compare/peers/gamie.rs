//! The `gamie` crate, which has a board but no solver.

use gamie::tictactoe::{Game, Player, Status};
use tictactoe_bench::classic;
use tictactoe_core::minimax::Tally;
use tictactoe_core::{Mark, Outcome};

pub fn new() -> Game {
    let Ok(game) = Game::new();
    game
}

pub fn walk(game: &Game) -> u64 {
    let mut nodes = 1;
    for row in 0..3 {
        for column in 0..3 {
            if game.get(row, column).is_none() {
                let mut child = game.clone();
                child.put(row, column).expect("the cell is empty");
                nodes += if *child.status() == Status::Ongoing { walk(&child) } else { 1 };
            }
        }
    }
    nodes
}

pub fn random_games(games: u64) -> Tally {
    classic::random_games(games, new, |game, cell| {
        game.put(cell.row(), cell.column()).expect("the cell is empty");
        match game.status() {
            Status::Ongoing => None,
            Status::Draw => Some(Outcome::Draw),
            Status::Win(Player::Player0) => Some(Outcome::Win(Mark::X)),
            Status::Win(Player::Player1) => Some(Outcome::Win(Mark::O)),
        }
    })
}
