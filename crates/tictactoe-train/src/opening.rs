//! Random openings that neither side has won already.

use rand::RngExt;
use tictactoe_core::gomoku::{Board, Cell};
use tictactoe_engine::{Engine, Limits};

use crate::Random;

/// The moves of an opening, and the board after them.
pub type Opening = (Vec<Cell>, Board);

/// The first of `tries` random openings whose chances `engine` finds within `slack` of even, or
/// else the last.
pub fn balanced(
    empty: Board,
    engine: &mut Engine,
    slack: f64,
    tries: usize,
    random: &mut Random,
) -> Opening {
    let mut is_even = |board: &Board| {
        let report = engine.search(board, Limits::new().nodes(400));
        report.is_some_and(|report| (report.win_chance - 0.5).abs() <= slack)
    };
    let even = (1..tries).map(|_| scattered(empty, random)).find(|(_, board)| is_even(board));
    even.unwrap_or_else(|| scattered(empty, random))
}

/// Two to eight stones in a square that may lie anywhere, against an edge too.
fn scattered(mut board: Board, random: &mut Random) -> Opening {
    let mut moves = Vec::new();
    let (stones, width) =
        (random.random_range(2..=8), random.random_range(4..=board.side().min(10)));
    let [left, top] = [(); 2].map(|()| random.random_range(0..=board.side() - width));
    while moves.len() < stones {
        let [across, down] = [(); 2].map(|()| random.random_range(0..width));
        moves.extend(Cell::new(left + across, top + down).filter(|&cell| board.play(cell).is_ok()));
    }
    (moves, board)
}
