//! Plays each gomoku level against the one below it: `cargo xtask ladder`.

use std::time::{Duration, Instant};

use rayon::prelude::*;
use tictactoe_games::{Bot, Error, Game, Level, Limits, Mark, Value, Variant};

use crate::opening::even_opening;

mod opening;

/// How a game went for the stronger level.
struct Played {
    value: Value,
    longest_move: Duration,
}

/// Game `n` of a match. Each opening is played twice, with the stronger as X and then as O.
fn play(openings: &[Game], levels: [Level; 2], n: u64) -> Result<Played, Error> {
    let mut game = openings[n as usize / 2].clone();
    let side = if n.is_multiple_of(2) { Mark::X } else { Mark::O };
    let mut bots = [Bot::new(levels[0], 2 * n), Bot::new(levels[1], 2 * n + 1)];
    let mut longest_move = Duration::ZERO;
    loop {
        let (start, is_weaker) = (Instant::now(), game.turn() != side);
        let Some(mv) = bots[usize::from(is_weaker)].choose(&game, Limits::new())? else {
            let value = game.outcome().expect("bots play to the end").value_for(side);
            return Ok(Played { value, longest_move });
        };
        if !is_weaker {
            longest_move = longest_move.max(start.elapsed());
        }
        game.play(mv).expect("a bot's move is legal");
    }
}

/// The length of a match of `level`, where that of a middling one is `games`. Quick levels play more.
fn games_of(level: Level, games: u64) -> u64 {
    match level {
        Level::Master => games.div_ceil(5),
        Level::Numbered(strength) => match strength.get() {
            ..=14 => 3 * games,
            15..=19 => games,
            _ => games.div_ceil(5),
        },
        _ => games,
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse::<u64>().ok());
    let (games, top) = (numbers.next().unwrap_or(100), numbers.next());
    let variant: Variant = "gomoku".parse()?;
    let levels = match top {
        Some(top) => Vec::from_iter(
            [Level::Easy].into_iter().chain((1..).map_while(Level::numbered).take(top as usize)),
        ),
        None => variant.levels()[1..].to_vec(),
    };
    // An even opening is rare, so finding one takes longer than most games.
    let most = levels.iter().map(|&level| games_of(level, games)).max().unwrap_or(0);
    let openings = (0..most.div_ceil(2)).into_par_iter().map(|seed| even_opening(variant, seed));
    let openings = openings.collect::<Result<Vec<_>, _>>()?;
    // Up to 19 the numbered levels count nodes, so their times would say little.
    let timed = |text: String| if top.is_none() { text } else { String::new() };
    println!("| Match | Won | Drawn | Lost | Points |{}", timed(" Longest move |".into()));
    println!("|---|--:|--:|--:|--:|{}", timed("--:|".into()));
    for pair in levels.windows(2).rev() {
        let (weaker, stronger) = (pair[0], pair[1]);
        let games = games_of(stronger, games);
        let played = (0..games).into_par_iter().map(|n| play(&openings, [stronger, weaker], n));
        let played = played.collect::<Result<Vec<_>, _>>()?;
        let [wins, draws, losses] = [Value::Win, Value::Draw, Value::Loss]
            .map(|value| played.iter().filter(|game| game.value == value).count());
        let longest_move = played.iter().map(|game| game.longest_move).max().unwrap_or_default();
        let points = 100.0 * (wins as f64 + draws as f64 / 2.0) / games as f64;
        println!(
            "| {stronger} v {weaker} | {wins} | {draws} | {losses} | {points:.0}% |{}",
            timed(format!(" {longest_move:.1?} |"))
        );
    }
    Ok(())
}
