//! What `tictactoe-prover` needs. None of it is promised.

use super::search::with_team;
pub use super::search::{Bits, Defence, Hash, Marks, Oracle, Team};
use super::{Board, Solution};

/// Runs `work` with a search of an unfinished position, whose table is the team's.
pub fn with_oracle<R>(
    board: &Board,
    team: &dyn Team,
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn Oracle) -> R,
) -> R {
    with_team(board, &mut [], Some(team), stop, |search| work(search.as_oracle()))
}

/// Like [`Solver::solve`](super::Solver::solve) for an unfinished position, with the team's table.
pub fn solve(board: &Board, team: &dyn Team, stop: &mut dyn FnMut(u64) -> bool) -> Solution {
    with_team(board, &mut [], Some(team), stop, |search| super::solver::solve_root(board, search))
}

/// The length of the entries that a search of `board` gives its team.
pub fn entry_len(board: &Board) -> usize {
    with_team(board, &mut [], None, &mut |_| false, |search| search.as_oracle().entry_len())
}
