//! The swap2 opening. One side places three stones, and the other chooses a colour.

use tictactoe_core::gomoku::{Board, Cell};
use tictactoe_engine::Report;

/// The third stones that are compared, to find the most even opening.
const CANDIDATES: usize = 12;

/// Searches a board for so many lines.
pub type Search<'a> = &'a mut dyn FnMut(&Board, usize) -> Result<Report, String>;

/// The stones to add to a board that has 0, 3 or 5. With none, the engine swaps to black.
pub fn decide(board: &Board, search: Search<'_>) -> Result<Vec<Cell>, String> {
    if board.mark_count() == 0 {
        return propose(board, search);
    }
    let as_white = search(board, 1)?;
    Ok(Vec::from_iter((as_white.win_chance >= 0.5).then_some(as_white.best_move)))
}

/// Black starts near a corner, where its first stone is worth less, and white in the centre.
fn propose(empty: &Board, search: Search<'_>) -> Result<Vec<Cell>, String> {
    let (middle, mut board) = (empty.side() / 2, *empty);
    let mut stones = Vec::from_iter(
        [Cell::new(middle / 3, middle / 2), Cell::new(middle, middle)].into_iter().flatten(),
    );
    stones.iter().try_for_each(|&cell| board.play(cell)).map_err(|why| why.to_string())?;
    let lines = search(&board, CANDIDATES)?.lines;
    let evenest = lines
        .iter()
        .min_by(|a, b| (a.win_chance - 0.5).abs().total_cmp(&(b.win_chance - 0.5).abs()));
    stones.extend(evenest.and_then(|line| line.variation.first()));
    Ok(stones)
}
