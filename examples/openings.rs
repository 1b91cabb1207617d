//! The replies that hold against each opening, and a fork: `cargo run --example openings`.

use std::error::Error;

use tictactoe_core::{Board, Cell, CellSet, Mark, minimax};

/// Prints a board, with `*` on the cells that the caption speaks of.
fn show(caption: &str, board: &Board, starred: CellSet) {
    let blank = |cell| if starred.contains(cell) { "*" } else { "." };
    let symbols = Cell::ALL.map(|cell| board.get(cell).map_or(blank(cell), Mark::name));
    println!("{caption}");
    symbols.chunks(3).for_each(|row| println!("  {}", row.join(" ")));
    println!();
}

fn main() -> Result<(), Box<dyn Error>> {
    for (opening, cell) in [("a corner", "1"), ("the centre", "5"), ("an edge", "2")] {
        let board = Board::new().after(cell.parse()?)?;
        let caption = format!("X opens with {opening}. O holds a {} at:", minimax::solve(&board));
        show(&caption, &board, minimax::best_moves(&board));
    }

    let mut board: Board = "X../.O./..X".parse()?;
    show("Here O must take an edge:", &board, minimax::best_moves(&board));
    board.play("3".parse()?)?;
    show("After a corner instead, X has to block:", &board, board.threats(Mark::O));
    board.play("7".parse()?)?;
    show("That block is a fork, for X now threatens both:", &board, board.threats(Mark::X));
    Ok(())
}
