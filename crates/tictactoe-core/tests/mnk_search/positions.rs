//! Positions to test on.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::Mark;
use tictactoe_core::mnk::{Board, Cell, Shape};

pub fn shape(text: &str) -> Shape {
    text.parse().unwrap()
}

/// The position after these moves, with X first.
pub fn after(shape_text: &str, moves: &str) -> Board {
    let play = |board: Board, mv: &str| board.after(mv.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Board::new(shape(shape_text)), play)
}

/// Every position of a shape, finished ones too.
pub fn every(shape: Shape, starter: Mark) -> Vec<Board> {
    let mut boards = vec![Board::starting_with(shape, starter)];
    let (mut seen, mut next) = (HashSet::new(), 0);
    while let Some(&board) = boards.get(next) {
        let children = board.legal_moves().iter().map(|cell| board.after(cell).unwrap());
        boards.extend(children.filter(|&child| seen.insert(child)));
        next += 1;
    }
    boards
}

/// Seeded positions with `empty` cells left, started by either side.
///
/// Plain random play leaves wins in one, which test nothing. So these games make no threat if they
/// can help it, and block any that they do.
pub fn quiet(shape: Shape, empty: usize, seed: u64) -> impl Iterator<Item = Board> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let attempt = move || {
        let mut board = Board::starting_with(shape, [Mark::X, Mark::O][rng.random_range(0..2)]);
        while board.legal_moves().len() > empty {
            let (legal, turn) = (board.legal_moves(), board.turn());
            let is_quiet = |&cell: &Cell| board.after(cell).unwrap().threats(turn).is_empty();
            let mut tries = (0..3).map(|_| legal.nth(rng.random_range(0..legal.len())).unwrap());
            let block = board.threats(turn.opponent()).first();
            board.play(block.or_else(|| tries.find(is_quiet)).or(legal.first())?).unwrap();
        }
        (board.outcome().is_none() && board.threats(board.turn()).is_empty()).then_some(board)
    };
    std::iter::repeat_with(attempt).flatten()
}
