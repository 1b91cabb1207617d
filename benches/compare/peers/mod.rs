//! The other libraries, each in the fastest set-up that we found for it.

mod bitboard;
pub mod game_solver;
pub mod gamie;
pub mod minimax;
pub mod norts;
pub mod textbook;

use tictactoe_core::Board;

/// A library that finds a best move on 3×3.
pub trait Engine {
    const NAME: &str;
    /// Its own form of a position, which is made outside the timing.
    type Position;

    fn position(board: &Board) -> Self::Position;

    /// The index, 0 to 8, of a best move.
    fn best_move(&mut self, position: &mut Self::Position) -> usize;
}

/// The marks of the side to move and of the other side, one bit a cell.
fn sides(board: &Board) -> [u16; 2] {
    [board.turn(), board.turn().opponent()].map(|mark| board.cells_of(mark).bits())
}
