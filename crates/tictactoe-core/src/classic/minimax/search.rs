use super::{textbook, tuned};
use crate::common::named::named;
use crate::{Board, Cell, Score};

/// A way to search the game tree. All of them find the same score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Minimax over every line of play.
    Plain,
    /// Minimax that remembers each position that it has solved, in 20 KB of stack.
    Memoised,
    /// Minimax that skips moves which cannot change the result.
    AlphaBeta,
    /// Alpha-beta that also sees threats, forks, symmetry and positions that a side cannot win.
    Tuned,
}

named!(Method {
    Plain => "plain",
    Memoised => "memoised",
    AlphaBeta => "alpha-beta",
    Tuned => "tuned",
});

impl Method {
    /// Every method, from the simplest to the fastest.
    pub const ALL: &[Self] = &[Self::Plain, Self::Memoised, Self::AlphaBeta, Self::Tuned];
}

/// What a [`search`] found, and what it cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Search {
    /// The score for the side to move.
    pub score: Score,
    /// A move with that score, or `None` if the game is over.
    pub best_move: Option<Cell>,
    /// The positions visited, counting the first and every repeat.
    pub nodes: u64,
}

/// Solves a position by searching, with no table of answers.
///
/// ```
/// use tictactoe_core::Board;
/// use tictactoe_core::minimax::{Method, search};
///
/// let plain = search(&Board::new(), Method::Plain);
/// let tuned = search(&Board::new(), Method::Tuned);
/// assert_eq!(plain.score, tuned.score);
/// assert_eq!(plain.nodes, 549_946);
/// assert!(tuned.nodes < 100);
/// ```
#[inline]
pub fn search(board: &Board, method: Method) -> Search {
    let mut nodes = 0;
    let (score, best_move) = match method {
        Method::Plain => textbook::plain(board, &mut nodes),
        Method::Memoised => textbook::memoised(board, &mut nodes),
        Method::AlphaBeta => textbook::alpha_beta(board, &mut nodes),
        Method::Tuned => tuned::search(board, &mut nodes),
    };
    Search { score, best_move, nodes }
}
