//! Plays each gomoku level against the one below it: `cargo xtask ladder`.

use std::time::{Duration, Instant};

use tictactoe_games::{Bot, Error, Game, Level, Limits, Mark, Value, Variant};

use crate::opening::even_opening;

mod opening;

/// A level's record over a match.
#[derive(Default)]
struct Record {
    wins: u32,
    draws: u32,
    losses: u32,
    longest_move: Duration,
}

/// Each opening is played twice, with the stronger as X and then as O.
fn play(openings: &[Game], levels: [Level; 2], games: u64) -> Result<Record, Error> {
    let mut record = Record::default();
    for n in 0..games {
        let mut game = openings[n as usize / 2].clone();
        let side = if n.is_multiple_of(2) { Mark::X } else { Mark::O };
        let mut bots = [Bot::new(levels[0], 2 * n), Bot::new(levels[1], 2 * n + 1)];
        loop {
            let (start, is_weaker) = (Instant::now(), game.turn() != side);
            let Some(mv) = bots[usize::from(is_weaker)].choose(&game, Limits::new())? else {
                break;
            };
            if !is_weaker {
                record.longest_move = record.longest_move.max(start.elapsed());
            }
            game.play(mv).expect("a bot's move is legal");
        }
        match game.outcome().expect("bots play to the end").value_for(side) {
            Value::Win => record.wins += 1,
            Value::Draw => record.draws += 1,
            Value::Loss => record.losses += 1,
        }
    }
    Ok(record)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse::<u64>().ok());
    let (games, top) = (numbers.next().unwrap_or(100), numbers.next());
    let variant: Variant = "gomoku".parse()?;
    // An even opening is rare, so finding one takes longer than most games.
    let openings = (0..games.div_ceil(2)).map(|seed| even_opening(variant, seed));
    let openings = openings.collect::<Result<Vec<_>, _>>()?;
    let levels = match top {
        Some(top) => Vec::from_iter(
            [Level::Easy].into_iter().chain((1..).map_while(Level::numbered).take(top as usize)),
        ),
        None => variant.levels()[1..].to_vec(),
    };
    // The numbered levels count nodes, so their table needs no idle machine.
    let timed = |text: String| if top.is_none() { text } else { String::new() };
    println!("| Match | Won | Drawn | Lost | Points |{}", timed(" Longest move |".into()));
    println!("|---|--:|--:|--:|--:|{}", timed("--:|".into()));
    for pair in levels.windows(2).rev() {
        let (weaker, stronger) = (pair[0], pair[1]);
        // Master takes a second a move.
        let games = if [Some(Level::Master), Level::numbered(20)].contains(&Some(stronger)) {
            u64::div_ceil(games, 5)
        } else {
            games
        };
        let Record { wins, draws, losses, longest_move } =
            play(&openings, [stronger, weaker], games)?;
        let points = 100.0 * (f64::from(wins) + f64::from(draws) / 2.0) / games as f64;
        println!(
            "| {stronger} v {weaker} | {wins} | {draws} | {losses} | {points:.0}% |{}",
            timed(format!(" {longest_move:.1?} |"))
        );
    }
    Ok(())
}
