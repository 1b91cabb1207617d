//! Four ways to run minimax, and what each costs: `cargo run --example searches`.
//!
//! They all find the same score. To see how, read `src/classic/minimax` in the core.

use tictactoe_core::minimax::{Method, search};
use tictactoe_core::{Board, ParseBoardError};

fn main() -> Result<(), ParseBoardError> {
    for text in [".../.../...", "X../.../...", "XO./.../..."] {
        let board: Board = text.parse()?;
        println!("{board}, {} to move", board.turn());
        for &method in Method::ALL {
            let found = search(&board, method);
            println!("  {method:<10} {:>7} nodes  {}", found.nodes, found.score);
        }
    }
    Ok(())
}
