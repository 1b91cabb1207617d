use core::fmt;

use super::search::with_search;
use super::{Analysis, Board, Slot, Solution};
use crate::search::{analyze, solve};

/// Proves who wins an m,n,k position. It never guesses.
///
/// It owns or borrows its table: a `Vec`, an array or a slice of [`Slot`]s, with any contents and
/// of any length. A small table is slower, never wrong, and a large one costs nothing until it is
/// needed. Within one version of this crate, the same calls visit the same nodes on every platform.
///
/// The crate has no clock, so each call takes a `stop` closure. It is often given the count of
/// nodes so far, and if it returns `true` the call returns what it has proved. That serves node
/// budgets, deadlines, progress bars and Ctrl-C.
///
/// The search recurses once for each move of a game. That takes at most about 64 KB of stack on a
/// board no larger than 8,8,5 in both cells and lines, 1 MB on one no larger than gomoku, and 3 MB
/// beyond, which is more than a new thread has by default.
///
/// The table knows positions by a 128-bit hash. With a well-mixed hash, the chance that any two
/// are confused in a search of a billion nodes is below 10⁻²⁰.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use tictactoe_core::Value;
/// use tictactoe_core::mnk::{Board, Shape, Slot, Solver};
///
/// let mut solver = Solver::new(vec![0; (64 << 20) / size_of::<Slot>()]); // 64 MB
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let small = solver.solve(&Board::new("6,5,4".parse()?), |_| Instant::now() > deadline);
/// assert_eq!(small.value, Some(Value::Win));
///
/// let gomoku = solver.solve(&Board::new(Shape::GOMOKU), |nodes| nodes >= 1_000);
/// assert_eq!(gomoku.value, None);
/// # Ok::<(), tictactoe_core::mnk::ShapeError>(())
/// ```
#[derive(Clone)]
pub struct Solver<T> {
    table: T,
}

impl<T: AsMut<[Slot]>> Solver<T> {
    /// A solver that works in `table`.
    pub const fn new(table: T) -> Self {
        Self { table }
    }

    /// The value of the position, and a move that keeps it.
    ///
    /// A finished game is a loss or a draw for the side that would be next.
    pub fn solve(&mut self, board: &Board, mut stop: impl FnMut(u64) -> bool) -> Solution {
        with_search(board, self.table.as_mut(), &mut stop, |search| solve(search, u64::MAX))
    }

    /// The value of the position and of every move.
    ///
    /// Most of the effort goes to the position until its value is known. The rest is shared among
    /// the moves, so stopping early leaves only the hard ones unknown. Wins in one, forks and forced
    /// blocks are always found. [`Analysis`] has an example.
    pub fn analyze(&mut self, board: &Board, mut stop: impl FnMut(u64) -> bool) -> Analysis {
        with_search(board, self.table.as_mut(), &mut stop, |search| analyze(search))
    }
}

impl<T> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
