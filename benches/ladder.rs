//! Plays each gomoku level against the one below it: `cargo xtask ladder`.

use std::time::{Duration, Instant};

use tictactoe_core::mnk::{Board, Bot, Shape};
use tictactoe_core::{Difficulty, Game, Mark, Strategy, Value};

/// The share of the points, with a draw worth half, that the stronger level must take.
const TARGET: f64 = 0.9;

/// A level's record over a match.
#[derive(Default)]
struct Record {
    wins: u32,
    draws: u32,
    losses: u32,
    longest_move: Duration,
}

/// Game `n` gives the two bots the seeds `2n` and `2n + 1`, and X to the stronger if `n` is even.
fn play(stronger: Difficulty, weaker: Difficulty, games: u64) -> Record {
    let mut record = Record::default();
    for n in 0..games {
        let bot = |level, seed| Bot::new(level, seed).expect("gomoku has this level");
        let (mut strong, mut weak) = (bot(stronger, 2 * n), bot(weaker, 2 * n + 1));
        let mut timed = |board: &Board| {
            let start = Instant::now();
            let choice = strong.choose(board);
            record.longest_move = record.longest_move.max(start.elapsed());
            choice
        };
        let mut game = Game::new(Board::new(Shape::GOMOKU));
        let (side, outcome) = if n.is_multiple_of(2) {
            (Mark::X, game.play_out(&mut timed, &mut weak))
        } else {
            (Mark::O, game.play_out(&mut weak, &mut timed))
        };
        match outcome.ok().flatten().expect("bots play legal moves to the end").value_for(side) {
            Value::Win => record.wins += 1,
            Value::Draw => record.draws += 1,
            Value::Loss => record.losses += 1,
        }
    }
    record
}

fn main() {
    let games = std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(100);
    println!("| Match | Won | Drawn | Lost | Points | Target | Longest move |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (stronger, weaker) in
        [(Difficulty::Hard, Difficulty::Normal), (Difficulty::Normal, Difficulty::Easy)]
    {
        let Record { wins, draws, losses, longest_move } = play(stronger, weaker, games);
        let share = (f64::from(wins) + f64::from(draws) / 2.0) / games as f64;
        let verdict = if share >= TARGET { "" } else { ", missed" };
        println!(
            "| {stronger} v {weaker} | {wins} | {draws} | {losses} | {:.1}% | {}%{verdict} | {longest_move:.1?} |",
            100.0 * share,
            100.0 * TARGET,
        );
    }
}
