use core::fmt;

use super::search::{Bounds, Defence, Depth, Search, heaviest_first};
use super::{Analysis, Board, Cell, bot};
use crate::mnk::{Slot, Solution};
use crate::{Game, Value};

/// Proves wins in five in a row, under any rules. It never guesses.
///
/// It looks for wins by fours and by threats first, those that force a side onto a forbidden point
/// included, and tries every move only as time allows. So it proves few draws, and few wins that
/// begin with a quiet move. For freestyle on a small board, [`mnk::Solver`](crate::mnk::Solver) is
/// far stronger.
///
/// Its table and its `stop` closures work as that solver's do. It knows positions by at least 96
/// bits of hash, and needs up to 1 MB of stack.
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
        solve(board, &mut Search::new(board, self.table.as_mut(), &mut stop))
    }

    /// The value of the position and of every move.
    ///
    /// The effort is shared among the moves, so stopping early leaves only the hard ones unknown.
    /// Wins in one, open fours and forced blocks are always found.
    pub fn analyze(&mut self, board: &Board, mut stop: impl FnMut(u64) -> bool) -> Analysis {
        Analysis::new(board, &mut Search::new(board, self.table.as_mut(), &mut stop))
    }

    /// The rest of a game that one side is proved to win, in which the loser resists as long as the
    /// proof allows. `None` for a draw, or if it was stopped first.
    pub fn variation(
        &mut self,
        board: &Board,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Option<Game<Board>> {
        variation(board, &mut Search::new(board, self.table.as_mut(), &mut stop))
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
        shortest(board, plies, &mut Search::new(board, self.table.as_mut(), &mut stop))
    }

    /// The moves that force a win within `plies`, counting themselves, each found when it is asked
    /// for. The likeliest are tried first. Unless it was stopped, there are no others.
    pub fn wins_within<'a>(
        &'a mut self,
        board: &Board,
        plies: usize,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> impl Iterator<Item = Cell> + use<'a, T> {
        let (mut search, fives) =
            (Search::new(board, self.table.as_mut(), stop), board.threats(board.turn()));
        let depth = Depth::exhaustive(plies.div_ceil(2).min(u8::MAX.into()) as u8);
        let moves = heaviest_first(board.legal_moves(), bot::weights(board));
        moves.filter(move |&cell| {
            plies > 0 && (fives.contains(cell) || search.try_move(cell, depth).is_some())
        })
    }
}

fn solve(board: &Board, search: &mut Search<'_>) -> Solution {
    if let Some(outcome) = board.outcome() {
        return Solution {
            value: Some(outcome.value_for(board.turn())),
            best_move: None,
            nodes: 0,
        };
    } else if let Some(five) = board.threats(board.turn()).first() {
        return Solution { value: Some(Value::Win), best_move: Some(five), nodes: 0 };
    }
    let mut bounds = Bounds::OPEN;
    search.pursue(&mut bounds, u64::MAX);
    let best_move = bounds.value().and_then(|_| bounds.best_move.or_else(|| bot::instinct(board)));
    Solution { value: bounds.value(), best_move, nodes: search.nodes }
}

fn variation(board: &Board, search: &mut Search<'_>) -> Option<Game<Board>> {
    let (mut game, mut at_least) = (Game::new(*board), None);
    while game.outcome().is_none() {
        // The winner is known after the first move, and needs only a move that keeps the win.
        let mut bounds = Bounds::between(at_least.unwrap_or(Value::Loss), Value::Win);
        search.pursue(&mut bounds, u64::MAX);
        let value = bounds.value().filter(|&value| value != Value::Draw)?;
        at_least = (value == Value::Loss).then_some(Value::Draw);
        play(&mut game, search, bounds.best_move)?;
    }
    game.outcome()?.winner().map(|_| game)
}

fn shortest(board: &Board, most: usize, search: &mut Search<'_>) -> Option<Game<Board>> {
    let mut game = Game::new(*board);
    if let Some(outcome) = board.outcome() {
        return outcome.winner().map(|_| game);
    }
    // The last mover wins, so odd plies are a win for the side to move and even ones a loss.
    let within = |plies: usize| Depth::exhaustive(plies.div_ceil(2) as u8);
    let empty_cells = board.side().pow(2) - board.mark_count();
    let plies = (1..=most.min(empty_cells)).find(|&plies| match plies % 2 {
        _ if search.is_stopped => true,
        1 => search.attack(within(plies)).is_some(),
        _ => matches!(search.defend(within(plies)), Defence::Fails { .. }),
    })?;
    for left in (1..=plies).rev() {
        let best = match left % 2 {
            1 => Some(search.attack(within(left))?.first),
            // The longest defence is one that holds against any faster win.
            _ => match search.defend(within(left - 2)) {
                Defence::Holds(defence) => defence,
                Defence::Fails { .. } => return None,
            },
        };
        play(&mut game, search, best)?;
    }
    (!search.is_stopped).then_some(game)
}

/// Plays `best` on both boards, or where any move will do, the one that a player would choose.
fn play(game: &mut Game<Board>, search: &mut Search<'_>, best: Option<Cell>) -> Option<()> {
    let cell = best.or_else(|| bot::instinct(game.position()))?;
    game.play(cell).ok()?;
    search.lines.play(cell);
    Some(())
}

impl<T> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
