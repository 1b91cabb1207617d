//! Measures how many won positions `solve` proves in two seconds: `cargo xtask wins`.
//!
//! Each position is the first of a game between two engines that a longer search calls won for the
//! side to move. That is the engine's claim, and no proof.

use std::time::{Duration, Instant};

use tictactoe_engine::Engine;
use tictactoe_games::{Bot, Error, Game, Level, Limits, Solver, Value, Variant};

use crate::opening::even_opening;

mod opening;

const TIME: Duration = Duration::from_secs(2);
/// The nodes for a move of a game, and for calling a position won: about a quarter of a second.
const MOVE_NODES: u64 = 10_000;
const CLAIM_NODES: u64 = 300_000;

/// The earliest position of this seed's game from which the engine sees the winner's win.
fn won_position(variant: Variant, seed: u64) -> Result<Option<Game>, Error> {
    let (mut game, mut bot) = (even_opening(variant, seed)?, Bot::new(Level::Master, seed));
    while let Some(mv) = bot.choose(&game, Limits::new().nodes(MOVE_NODES))? {
        game.play(mv).expect("a bot's move is legal");
    }
    let is_won = |game: &Game| {
        let (board, limits) =
            (game.board().five_in_a_row()?, tictactoe_engine::Limits::new().nodes(CLAIM_NODES));
        Engine::new().search(&board, limits).filter(|report| report.win_chance == 1.0)
    };
    let mut earliest = None;
    game.undo();
    while is_won(&game).is_some() {
        earliest = Some(game.clone());
        if game.undo().and(game.undo()).is_none() {
            break;
        }
    }
    Ok(earliest)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let count = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(40);
    println!("| Rules | Positions | Proved | Median time |");
    println!("|---|--:|--:|--:|");
    for name in ["gomoku", "gomoku-standard", "renju"] {
        let (variant, mut times, mut proved) = (name.parse()?, Vec::new(), 0);
        for game in (0..).filter_map(|seed| won_position(variant, seed).transpose()).take(count) {
            let (game, start) = (game?, Instant::now());
            let solution = Solver::new().solve(&game, Limits::new().time(TIME))?;
            times.push(start.elapsed());
            proved += usize::from(solution.verdict.value == Some(Value::Win));
        }
        times.sort();
        println!("| {name} | {count} | {proved} | {:.0?} |", times[count / 2]);
    }
    Ok(())
}
