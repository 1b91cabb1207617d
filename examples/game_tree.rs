//! The game tree below a position as Graphviz DOT, with the best moves in bold:
//! `cargo run --example game_tree -- XO./.X./..O | dot -Tsvg > tree.svg`.

use std::collections::HashSet;

use tictactoe_core::{Board, minimax};

/// Prints a position and all that follow it. One that is reached in several ways is drawn once.
fn draw(board: Board, drawn: &mut HashSet<Board>) {
    if !drawn.insert(board) {
        return;
    }
    let verdict = match board.outcome() {
        Some(outcome) => format!("result: {outcome}"),
        None => format!("{}: {}", board.turn(), minimax::solve(&board)),
    };
    println!("  \"{board}\" [label=\"{}\\n{verdict}\"]", board.to_string().replace('/', "\\n"));
    for (cell, child) in board.children() {
        let style = if minimax::best_moves(&board).contains(cell) { "bold" } else { "dashed" };
        println!("  \"{board}\" -> \"{child}\" [label={cell}, style={style}]");
        draw(child, drawn);
    }
}

fn main() -> Result<(), String> {
    let text = std::env::args().nth(1).unwrap_or("X.O/.O./X.X".into());
    let board = text.parse::<Board>().map_err(|error| error.to_string())?;
    println!("digraph {{\n  node [shape=box, fontname=monospace]");
    draw(board, &mut HashSet::new());
    println!("}}");
    Ok(())
}
