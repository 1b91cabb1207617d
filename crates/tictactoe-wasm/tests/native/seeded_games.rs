//! Prints seeded games, one a line, for the Node tests to play again in WebAssembly.
//!
//! A line is the game, the level, the seed and the moves. One bot plays both sides.

use std::error::Error;

use tictactoe_core::{Board, Bot, Difficulty, Game, Position, Strategy, mnk, terni};

/// The larger seeds would give other games if they were cut to 32 bits or rounded to a float.
const SEEDS: [u64; 4] = [0, 5, (1 << 32) + 5, u64::MAX];

/// Enough to tell seeds apart, and it keeps gomoku quick.
const MOST_MOVES: usize = 12;

fn main() -> Result<(), Box<dyn Error>> {
    for &level in Difficulty::ALL {
        for seed in SEEDS {
            let label = |game: &str| format!("{game} {level} {seed}");
            print_game(&label("3,3,3"), Board::new(), Bot::new(level, seed))?;
            if let Ok(bot) = terni::Bot::new(level, seed) {
                print_game(&label("terni-slide"), terni::Board::new(terni::Rules::Slide), bot)?;
            }
        }
        for (shape, seed) in [("4,4,3", SEEDS[2]), ("gomoku", SEEDS[3])] {
            if let Ok(bot) = mnk::Bot::new(level, seed) {
                let start = mnk::Board::new(shape.parse()?);
                print_game(&format!("{shape} {level} {seed}"), start, bot)?;
            }
        }
    }
    Ok(())
}

fn print_game<P: Position>(
    label: &str,
    start: P,
    mut bot: impl Strategy<P>,
) -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(start);
    print!("{label}");
    while game.outcome().is_none() && game.moves().len() < MOST_MOVES {
        let mv = bot.choose(game.position()).ok_or("the bot gave no move")?;
        game.play(mv)?;
        print!(" {mv}");
    }
    println!();
    Ok(())
}
