//! Play X against a bot: `cargo run --example first_game`.

use std::error::Error;
use std::io::stdin;

use tictactoe_core::{Board, Bot, Difficulty, Strategy};

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = Board::new();
    let mut bot = Bot::new(Difficulty::Normal, 42);
    println!("You are X. Type a cell:\n123\n456\n789");
    for line in stdin().lines() {
        match line?.trim().parse().map(|cell| board.play(cell)) {
            Err(not_a_cell) => println!("Try again: {not_a_cell}"),
            Ok(Err(illegal)) => println!("Try again: {illegal}"),
            Ok(Ok(())) => {
                if let Some(reply) = bot.choose(&board) {
                    board.play(reply)?;
                }
                println!("{}", board.to_string().replace('/', "\n"));
            }
        }
        if let Some(outcome) = board.outcome() {
            println!("Result: {outcome}");
            break;
        }
    }
    Ok(())
}
