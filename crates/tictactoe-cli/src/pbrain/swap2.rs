//! The swap2 opening. One side places three stones. The other chooses a colour, or places two more
//! and hands the choice back.

use tictactoe_core::gomoku::{Board, Cell};
use tictactoe_engine::Report;

/// The moves that are compared, to find the most even.
const CANDIDATES: usize = 24;
/// A chance that is this near to a half favours neither side.
const EVEN: f64 = 0.03;

/// Searches a board for so many lines.
pub type Search<'a> = &'a mut dyn FnMut(&Board, usize) -> Result<Report, String>;

pub enum Decision {
    Black,
    White,
    Place(Vec<Cell>),
}

/// What to do on a board that has 0, 3 or 5 stones.
pub fn decide(board: &Board, search: Search<'_>) -> Result<Decision, String> {
    if board.mark_count() == 0 {
        return propose(board, search).map(Decision::Place);
    }
    let white = search(board, 1)?;
    // Where neither colour is worth having, it is better to leave the other side a choice to get wrong.
    if board.mark_count() == 3 && (white.win_chance - 0.5).abs() < EVEN {
        let (black, unevenness) = evenest(&after(board, white.best_move)?, search)?;
        if unevenness < EVEN {
            return Ok(Decision::Place(vec![white.best_move, black]));
        }
    }
    Ok(if white.win_chance >= 0.5 { Decision::White } else { Decision::Black })
}

/// The move that leaves the chances most even, and how far from a half they then are.
pub fn evenest(board: &Board, search: Search<'_>) -> Result<(Cell, f64), String> {
    let report = search(board, CANDIDATES)?;
    let moves = report
        .lines
        .iter()
        .filter_map(|line| Some((*line.variation.first()?, (line.win_chance - 0.5).abs())));
    Ok(moves.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((report.best_move, 0.5)))
}

pub fn after(board: &Board, cell: Cell) -> Result<Board, String> {
    board.after(cell).map_err(|why| why.to_string())
}

/// Black starts near a corner, where its first stone is worth less, and white in the centre.
fn propose(empty: &Board, search: Search<'_>) -> Result<Vec<Cell>, String> {
    let middle = empty.side() / 2;
    let mut stones = Vec::from_iter(
        [Cell::new(middle / 3, middle / 2), Cell::new(middle, middle)].into_iter().flatten(),
    );
    let board = stones.iter().try_fold(*empty, |board, &cell| after(&board, cell))?;
    stones.push(evenest(&board, search)?.0);
    Ok(stones)
}
