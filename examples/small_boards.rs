//! Who wins the small m,n,k-games, within a budget of nodes: `cargo run --example small_boards`.

use tictactoe_core::mnk::{Board, Shape, ShapeError, Slot, Solver};

/// Nodes for each board. Unlike a time limit, this gives the same table on every machine.
const BUDGET: u64 = 20_000;
const TABLE_BYTES: usize = 16 << 20;

fn main() -> Result<(), ShapeError> {
    let mut solver = Solver::new(vec![0; TABLE_BYTES / size_of::<Slot>()]);
    println!("The first player's result, by rows and columns; ? needs over {BUDGET} nodes");
    for k in 3..=5 {
        print!("\nk={k}");
        (k..=8).for_each(|columns| print!("{columns:>6}"));
        for rows in k..=8 {
            // A board is worth the same on its side, so half of the table is enough.
            print!("\n{rows:>3}{}", " ".repeat(6 * (rows - k)));
            for columns in rows..=8 {
                let board = Board::new(Shape::new(columns, rows, k)?);
                let solution = solver.solve(&board, |nodes| nodes >= BUDGET);
                print!("{:>6}", solution.value.map_or("?", |value| value.name()));
            }
        }
        println!();
    }
    Ok(())
}
