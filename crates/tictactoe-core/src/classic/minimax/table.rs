//! The answer for every position, computed by the compiler.

use crate::classic::masks::{self, GRID_CODES};
use crate::{Board, Cell, CellSet, Score};

/// One byte a position: the packed score in the high half and a best move in the low half.
/// The key is the mover's marks and the opponent's, so one entry serves both starters.
static TABLE: [u8; GRID_CODES] = {
    let mut table = [UNSOLVED; GRID_CODES];
    fill(&mut table, Board::new());
    table
};

const UNSOLVED: u8 = u8::MAX;
const NO_MOVE: u8 = 0xF;

#[inline]
const fn key(board: &Board) -> usize {
    masks::grid_code(board.mover(), board.waiter())
}

/// Memoised minimax.
const fn fill(table: &mut [u8; GRID_CODES], board: Board) -> Score {
    if table[key(&board)] == UNSOLVED {
        let (mut best, mut best_move) = (final_score(&board), NO_MOVE);
        let mut moves = board.legal_moves();
        while let Some(cell) = moves.first() {
            moves.0 ^= cell.bit();
            let score = fill(table, board.after_legal(cell)).one_ply_earlier();
            if best_move == NO_MOVE || score.rank() > best.rank() {
                (best, best_move) = (score, cell.index() as u8);
            }
        }
        table[key(&board)] = best.pack() << 4 | best_move;
    }
    Score::unpack(table[key(&board)] >> 4)
}

/// The score of a board with no legal move.
#[inline]
pub(super) const fn final_score(board: &Board) -> Score {
    if masks::has_line(board.waiter()) { Score::Loss { plies: 0 } } else { Score::Draw }
}

/// The score of the position for the side to move.
///
/// A finished game scores `Loss { plies: 0 }` or `Draw`.
#[inline]
pub fn solve(board: &Board) -> Score {
    Score::unpack(TABLE[key(board)] >> 4)
}

/// The first of the [`best_moves`], or `None` if the game is over.
#[inline]
pub fn best_move(board: &Board) -> Option<Cell> {
    Cell::from_index(usize::from(TABLE[key(board)] & 0xF))
}

/// The moves with the top score: the fastest wins, all the draws, or the slowest losses.
pub fn best_moves(board: &Board) -> CellSet {
    let best = solve(board);
    move_scores(board).filter(|&(_, score)| score == best).map(|(cell, _)| cell).collect()
}

/// Each legal move with its score for the side that plays it. The plies include that move.
///
/// ```
/// use tictactoe_core::{Board, Score, minimax};
///
/// let board: Board = "X.O/.O./..X".parse()?;
/// let losing = minimax::move_scores(&board).filter(|&(_, s)| s == Score::Loss { plies: 2 });
/// assert_eq!(losing.count(), 4);
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[inline]
pub fn move_scores(board: &Board) -> impl ExactSizeIterator<Item = (Cell, Score)> + Clone + use<> {
    board.children().map(|(cell, child)| (cell, solve(&child).one_ply_earlier()))
}
