//! Two m,n,k solvers, each with a table of 2 KB, play 4,3,3. X wins.

#![no_main]
#![no_std]

use tictactoe_core::mnk::{Board, Cell, Shape, Slot, Solver};

fn solver() -> impl FnMut(&Board) -> Option<Cell> {
    let mut solver = Solver::new([0; 2048 / size_of::<Slot>()]);
    move |board| solver.solve(board, |_| false).best_move
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let shape = Shape::new(4, 3, 3).expect("the shape is within the limits");
    tictactoe_firmware::play(Board::new(shape), &mut solver(), &mut solver())
}
