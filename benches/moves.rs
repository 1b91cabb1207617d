//! What a bot's move costs in Rust, for the Python package's benchmark to stand beside.
//!
//! Each line of input is a level, a space, and a JSON list of saves. The answer is the seconds that
//! choosing a move in each of them took.

use std::hint::black_box;
use std::time::Instant;

use tictactoe_games::{Bot, Game, Limits, Save};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (level, saves) = line.split_once(' ').ok_or("a line has no saves")?;
        let saves: Vec<Save> = serde_json::from_str(saves)?;
        let games = saves.iter().map(Game::load).collect::<Result<Vec<_>, _>>()?;
        let (mut bot, start) = (Bot::new(level.parse()?, 0), Instant::now());
        for game in &games {
            black_box(bot.choose(game, Limits::new())?);
        }
        println!("{}", start.elapsed().as_secs_f64());
    }
    Ok(())
}
