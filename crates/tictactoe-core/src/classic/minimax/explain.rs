use super::solve;
use crate::common::MoveFacts;
use crate::{Board, Cell, PlayError, Reasons};

/// What playing `cell` does. [`Reasons`] has an example.
///
/// Every move that gives value away has a reason that says how.
///
/// # Errors
/// If the move is not legal.
pub fn reasons(board: &Board, cell: Cell) -> Result<Reasons, PlayError> {
    let next = board.after(cell)?;
    let (mover, opponent) = (board.turn(), next.turn());
    let threats = next.threats(mover).len();
    let facts = MoveFacts {
        wins: board.threats(mover).contains(cell),
        blocks: board.threats(opponent).contains(cell),
        threatens: threats > 0,
        forks: threats > 1,
        allows_fork: true,
        loses_at_once: !next.threats(opponent).is_empty(),
        faced_fork: board.threats(opponent).is_empty() && !board.forks(opponent).is_empty(),
        ..MoveFacts::default()
    };
    Ok(facts.reasons(Some(solve(board).value()), Some(-solve(&next).value())))
}
