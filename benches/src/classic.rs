//! Work on 3×3.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tictactoe_core::minimax::Tally;
use tictactoe_core::{Board, Cell, Mark, Outcome};

/// The 4,520 unfinished positions of games that X started.
pub fn open_positions() -> Vec<Board> {
    Board::all().filter(|board| board.starter() == Mark::X && board.outcome().is_none()).collect()
}

/// Visits every node of the game tree below `board`, and counts them.
pub fn walk(board: Board) -> u64 {
    let mut nodes = 1;
    for (_, child) in board.children() {
        nodes += if child.outcome().is_some() { 1 } else { walk(child) };
    }
    nodes
}

/// Plays `games` games of uniformly random moves, the same ones on every call.
///
/// Every library goes through this one loop, so all are handed the same moves at the same cost.
/// `play` gets an empty cell, and returns the outcome if that ends the game.
#[inline]
pub fn random_games<B>(
    games: u64,
    new_board: impl Fn() -> B,
    play: impl Fn(&mut B, Cell) -> Option<Outcome>,
) -> Tally {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut tally = Tally::default();
    for _ in 0..games {
        let (mut board, mut empty) = (new_board(), Cell::ALL);
        // One draw serves a whole game: each move takes the next mixed-radix digit of a fraction.
        let mut fraction = rng.next_u64();
        for left in (1..=9).rev() {
            let scaled = u128::from(fraction) * left as u128;
            let pick = (scaled >> 64) as usize;
            let cell = empty[pick];
            (fraction, empty[pick]) = (scaled as u64, empty[left - 1]);
            if let Some(outcome) = play(&mut board, cell) {
                tally.record(outcome);
                break;
            }
        }
    }
    tally
}

/// [`random_games`] on the core's board.
pub fn our_random_games(games: u64) -> Tally {
    random_games(games, Board::new, |board, cell| {
        board.play(cell).expect("the cell is empty");
        board.outcome()
    })
}
