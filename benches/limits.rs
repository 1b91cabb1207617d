//! Measures how far past a time limit each kind of search runs: `cargo xtask limits`.

use std::time::{Duration, Instant};

use tictactoe_games::{Board, Bot, Error, Game, Level, Limits, Solver};

const GAMES: [&str; 5] = ["8,8,5", "20,20,8", "gomoku", "renju", "caro:20"];
const MILLISECONDS: [u64; 3] = [5, 30, 150];
/// The moves of a seeded game after which each search is timed.
const MOVES: [usize; 3] = [2, 9, 20];

type Search = fn(&Game, Limits<'_>) -> Result<(), Error>;

const SEARCHES: [(&str, Search); 5] = [
    ("hard", |game, limits| Bot::new(Level::Hard, 0).choose(game, limits).map(drop)),
    ("master", |game, limits| Bot::new(Level::Master, 0).choose(game, limits).map(drop)),
    ("analyze", |game, limits| {
        Solver::new().study(game, Some(&mut Bot::new(Level::Hard, 0)), limits).map(drop)
    }),
    ("solve", |game, limits| Solver::new().solve(game, limits).map(drop)),
    ("review", |game, limits| Solver::new().review(game, limits, &mut |_, _| ()).map(drop)),
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| Game | {} |", SEARCHES.map(|(name, _)| name).join(" | "));
    println!("|---|{}", "--:|".repeat(SEARCHES.len()));
    for name in GAMES {
        let (mut game, mut bot) =
            (Game::new(Board::new(name.parse()?)), Bot::new(Level::Normal, 1));
        let mut worst = [Duration::ZERO; SEARCHES.len()];
        for moves in MOVES {
            while game.moves().len() < moves
                && let Some(mv) = bot.choose(&game, Limits::new())?
            {
                game.play(mv)?;
            }
            for limit in MILLISECONDS.map(Duration::from_millis) {
                for (worst, (_, search)) in worst.iter_mut().zip(SEARCHES) {
                    let start = Instant::now();
                    search(&game, Limits::new().time(limit))?;
                    *worst = start.elapsed().saturating_sub(limit).max(*worst);
                }
            }
        }
        println!(
            "| {name} | {} |",
            worst.map(|late| format!("{:.1} ms", 1e3 * late.as_secs_f64())).join(" | ")
        );
    }
    Ok(())
}
