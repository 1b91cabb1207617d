//! What each move of an m,n,k position does, as far as shows without a search.

use super::{Board, Cell, CellSet};
use crate::common::MoveFacts;
use crate::grid::cell::DIRECTIONS;
use crate::grid::line;

/// Each legal move, with its facts.
pub(super) fn tactics(board: &Board) -> impl Iterator<Item = (Cell, MoveFacts)> {
    let (mover, opponent, empty) = (board.turn(), board.turn().opponent(), board.legal_moves());
    let (wins, dangers) = (board.threats(mover), board.threats(opponent));
    let made_by =
        move |mark, cell| new_threats(board.cells_of(mark), cell, board.shape().k()) & empty;
    // The mover's mark can spoil a fork of the opponent's, but never give it a new one.
    let enemy_forks = empty.filter(|cell| made_by(opponent, cell).len() > 1);
    empty.iter().map(move |cell| {
        let threats = wins | made_by(mover, cell);
        let answers = threats.or_else(empty - cell.into()) & enemy_forks;
        let allows_fork =
            answers.iter().any(|fork| (made_by(opponent, fork) - cell.into()).len() > 1);
        let facts = MoveFacts {
            wins: wins.contains(cell),
            draws: empty.len() == 1,
            blocks: dangers.contains(cell),
            threatens: !threats.is_empty(),
            forks: threats.len() > 1,
            loses_at_once: !(dangers - cell.into()).is_empty(),
            loses_in_four: allows_fork,
            allows_fork,
            ..MoveFacts::default()
        };
        (cell, facts)
    })
}

/// The cells that would complete a line through `cell`, once that is added to these `marks`.
fn new_threats(marks: CellSet, cell: Cell, k: usize) -> CellSet {
    let own = marks | cell.into();
    // Each is the first cell past the side's own marks, in some direction from `cell`.
    let rays = DIRECTIONS.into_iter().flat_map(|direction| [(direction, 1), (direction, -1)]);
    let ends = rays.filter_map(|(direction, sign)| {
        (1..).map_while(|steps| cell.step(direction, sign * steps)).find(|&end| !own.contains(end))
    });
    ends.filter(|&end| line::completes(&own, end, k)).collect()
}
