use core::fmt;

use super::search::ClubSearch;
use super::{Analysis, Board, Cell};
use crate::Game;
use crate::search::{self, Shortest, Slot, Solution};

/// Proves wins in five in a row, under any rules. It never guesses.
///
/// It looks for wins by fours and by other forcing moves first, those that force a side onto a forbidden point
/// included, and tries every move only as time allows. So it proves few draws, and few wins that
/// begin with a quiet move. For freestyle on a small board, [`mnk::Solver`](crate::mnk::Solver) is
/// far stronger.
///
/// Its table and its `stop` closures work as that solver's do. It knows positions by a 128-bit
/// hash, and needs up to 1 MB of stack.
///
/// ```
/// use tictactoe_core::Value;
/// use tictactoe_core::gomoku::{Board, Rules, Solver};
///
/// let mut board = Board::new(Rules::Renju);
/// for cell in ["h8", "a1", "i8", "a3", "j8", "a5"] {
///     board.play(cell.parse()?)?;
/// }
/// let mut solver = Solver::new(vec![0; 4096]);
/// assert_eq!(solver.solve(&board, |_| false).value, Some(Value::Win));
/// assert_eq!(solver.shortest(&board, 9, |_| false).unwrap().moves().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
        search::solve(&mut self.search(board, &mut stop), u64::MAX)
    }

    /// The value of the position and of every move.
    ///
    /// The effort is shared as in [`mnk::Solver::analyze`](crate::mnk::Solver::analyze).
    /// Wins in one, open fours and forced blocks are always found.
    pub fn analyze(&mut self, board: &Board, mut stop: impl FnMut(u64) -> bool) -> Analysis {
        search::analyze(&mut self.search(board, &mut stop))
    }

    /// The rest of a game that one side is proved to win, in which the loser resists as long as the
    /// proof allows. `None` for a draw, or if it was stopped first.
    pub fn variation(
        &mut self,
        board: &Board,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Option<Game<Board>> {
        let search = &mut self.search(board, &mut stop);
        match search::solve(search, u64::MAX) {
            Solution { value, best_move: Some(first), .. } => {
                won(board, &search::variation(search, value?, first)?)
            }
            _ => won(board, &[]),
        }
    }

    /// The rest of the game with the fastest win against the longest defence, whichever side wins.
    ///
    /// Unless it was stopped, `None` proves that neither side can force a win within `plies`. It
    /// tries every move, so on 15×15 each two plies past 9 cost about a hundred times more.
    pub fn shortest(
        &mut self,
        board: &Board,
        plies: usize,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Option<Game<Board>> {
        let plies =
            if board.outcome().is_some() { 0 } else { plies.min(board.stones.empty_cells().len()) };
        match search::shortest(&mut self.search(board, &mut stop), plies) {
            Shortest::Win(moves) => won(board, &moves),
            _ => won(board, &[]),
        }
    }

    /// The moves that force a win within `plies`, counting themselves, each found when it is asked
    /// for. The likeliest are tried first. Unless it was stopped, there are no others.
    pub fn wins_within<'a>(
        &'a mut self,
        board: &Board,
        plies: usize,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> impl Iterator<Item = Cell> + use<'a, T> {
        let (mut search, mut untried) = (self.search(board, stop), board.legal_moves());
        core::iter::from_fn(move || search::wins_within(&mut search, &mut untried, plies))
    }

    fn search<'a>(
        &'a mut self,
        board: &Board,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> ClubSearch<'a> {
        ClubSearch::new(board, self.table.as_mut(), &mut [], stop)
    }
}

/// The game that `moves` make from `board`, if it has a winner.
fn won(board: &Board, moves: &[Cell]) -> Option<Game<Board>> {
    let mut game = Game::new(*board);
    moves.iter().try_for_each(|&cell| game.play(cell)).ok()?;
    game.outcome()?.winner().map(|_| game)
}

impl<T> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
