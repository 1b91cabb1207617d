use core::fmt;

use super::bounds::Bounds;
use super::search::{RootSearch, with_search};
use super::{Analysis, Board, Cell};
use crate::Value;

/// Eight bytes of a [`Solver`]'s table.
///
/// It is a plain integer so that `vec![0; n]` gets memory which the system supplies only on use.
pub type Slot = u64;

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

/// What [`Solver::solve`] proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value for the side to move, or `None` if the search was stopped first.
    pub value: Option<Value>,
    /// A move that keeps the value, or `None` if that is unknown or the game is over.
    ///
    /// A win at once is always taken. Otherwise a winning move need not be the fastest.
    pub best_move: Option<Cell>,
    /// The positions visited.
    pub nodes: u64,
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
        solve(board, self.table.as_mut(), &mut stop)
    }

    /// The value of the position and of every move.
    ///
    /// The effort is shared among the moves, so stopping early leaves only the hard ones unknown.
    /// Wins in one, forks and forced blocks are always found. [`Analysis`] has an example.
    pub fn analyze(&mut self, board: &Board, mut stop: impl FnMut(u64) -> bool) -> Analysis {
        Analysis::new(board, self.table.as_mut(), &mut stop)
    }
}

fn solve(board: &Board, table: &mut [Slot], stop: &mut dyn FnMut(u64) -> bool) -> Solution {
    if let Some(outcome) = board.outcome() {
        let value = Some(outcome.value_for(board.turn()));
        return Solution { value, best_move: None, nodes: 0 };
    }
    with_search(board, table, stop, |search| solve_root(board, search))
}

/// Solves `board`, which is unfinished and is the root of `search`.
pub(super) fn solve_root(board: &Board, search: &mut dyn RootSearch) -> Solution {
    let mut position = Bounds::UNKNOWN;
    // Strategy stealing: an extra mark never hurts, so the first player does not lose an empty
    // board. And if the first player cannot win it, neither can the second, after any first move.
    if board.legal_moves().len() == board.shape().cell_count() {
        position.at_least = Value::Draw;
    }
    position.narrow(search, None, u64::MAX);
    let value = position.value();
    // Where every move keeps the value, offer one that a player would choose.
    let natural = || board.threats(board.turn().opponent()).first().or(search.most_promising());
    let best_move = position.best_move.or_else(natural).or(board.legal_moves().first());
    Solution { value, best_move: value.and(best_move), nodes: search.nodes() }
}

impl<T> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
