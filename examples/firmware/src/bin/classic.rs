//! Two perfect players draw a game of tic-tac-toe.

#![no_main]
#![no_std]

use tictactoe_core::{Board, Bot, Difficulty};

#[cortex_m_rt::entry]
fn main() -> ! {
    let [mut x, mut o] = [1, 2].map(|seed| Bot::new(Difficulty::Hard, seed));
    tictactoe_firmware::play(Board::new(), &mut x, &mut o)
}
