//! The `norts` crate.

use tictactoe_bench::classic;
use tictactoe_core::minimax::Tally;
use tictactoe_core::{Board, Mark, Outcome};

use super::Engine;

pub struct Norts;

impl Engine for Norts {
    const NAME: &str = "norts";
    type Position = norts::Board;

    fn position(board: &Board) -> norts::Board {
        let mut position = norts::Board::new();
        position.bitboard.x_bitboard = board.cells_of(Mark::X).bits();
        position.bitboard.o_bitboard = board.cells_of(Mark::O).bits();
        position
    }

    fn best_move(&mut self, board: &mut norts::Board) -> usize {
        board.best_move().expect("the game is open") as usize
    }
}

pub fn walk(board: &mut norts::Board) -> u64 {
    let mut nodes = 1;
    for cell in 0..9 {
        if board.play(cell).is_ok() {
            nodes += if board.is_in_play() { walk(board) } else { 1 };
            board.undo_move().expect("a move was played");
        }
    }
    nodes
}

pub fn random_games(games: u64) -> Tally {
    classic::random_games(games, norts::Board::new, |board, cell| {
        board.play(cell.index() as i8).expect("the cell is empty");
        outcome(board)
    })
}

/// The walk on the bit masks inside its board, which check no move and keep no history.
pub fn walk_unchecked(board: &mut norts::Board) -> u64 {
    let mut nodes = 1;
    for cell in 0..9 {
        if board.bitboard.is_legal(cell) {
            board.bitboard.play(cell);
            nodes += if board.is_in_play() { walk_unchecked(board) } else { 1 };
            board.bitboard.clear_square(cell);
        }
    }
    nodes
}

/// Random games on the same masks.
pub fn random_games_unchecked(games: u64) -> Tally {
    classic::random_games(games, norts::Board::new, |board, cell| {
        board.bitboard.play(cell.index() as u8);
        outcome(board)
    })
}

fn outcome(board: &norts::Board) -> Option<Outcome> {
    match board.situation() {
        1 => Some(Outcome::Win(Mark::X)),
        -1 => Some(Outcome::Win(Mark::O)),
        _ => board.bitboard.is_draw().then_some(Outcome::Draw),
    }
}
