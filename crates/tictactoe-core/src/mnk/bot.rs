use super::search::{Lookahead, Ranking, RootSearch, with_search};
use super::{Board, Cell, CellSet};
use crate::play::dice::{self, Dice, Lean};
use crate::search::Bounds;
use crate::{Difficulty, Mark, Strategy, UnsupportedDifficulty, Value};

/// An m,n,k player, for any shape.
///
/// | Level | How it picks |
/// |---|---|
/// | `Random` | Any empty cell. |
/// | `Easy` | Half of the time it wins, blocks or looks one move ahead. Otherwise, a cell beside a mark. |
/// | `Normal` | It always wins and blocks. Otherwise it looks two moves ahead. |
/// | `Hard` | It plays perfectly where the solver finishes within its budget. Elsewhere it looks up to five moves ahead, finds wins by threats and avoids the opponent's. |
///
/// Budgets are in nodes, so within one version of this crate, one seed gives one game on every
/// platform. Hard needs the stack of a [`Solver`](super::Solver), and 64 KB more for its table.
///
/// ```
/// use tictactoe_core::mnk::{Board, Bot, Shape};
/// use tictactoe_core::{Difficulty, Game, Mark, Outcome};
///
/// let mut x = Bot::new(Difficulty::Easy, 1)?;
/// let mut o = Bot::new(Difficulty::Hard, 2)?;
/// let outcome = Game::new(Board::new(Shape::GOMOKU)).play_out(&mut x, &mut o)?;
/// assert_eq!(outcome, Some(Outcome::Win(Mark::O)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    difficulty: Difficulty,
    dice: Dice,
}

const EASY: Lookahead = Lookahead { plies: 1, sees_forcing_wins: false, tolerance: 0.2 };
const NORMAL: Lookahead = Lookahead { plies: 2, sees_forcing_wins: false, tolerance: 0.2 };
const HARD: Lookahead = Lookahead { plies: 5, sees_forcing_wins: true, tolerance: 0.05 };

/// Hard's budget for one proof. A node costs about as much as the board has empty cells.
const HARD_NODES_TIMES_CELLS: u64 = 2_000_000;
/// Its budget for a first attempt, which finds the short wins.
const HARD_FIRST_NODES: u64 = 128;
/// 64 KB, on the stack.
const HARD_TABLE_SLOTS: usize = 8192;

impl Bot {
    /// A player of this level.
    ///
    /// # Errors
    /// For [`Difficulty::Rules`], which only 3×3 has.
    pub fn new(difficulty: Difficulty, seed: u64) -> Result<Self, UnsupportedDifficulty> {
        if difficulty == Difficulty::Rules {
            return Err(UnsupportedDifficulty { difficulty });
        }
        Ok(Self { difficulty, dice: Dice::new(seed) })
    }

    /// Each move that [`choose`](Strategy::choose) might give, with its probability.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = (Cell, f64)> + Clone + use<> {
        dice::chances(self.weighted_moves(board, &mut |_| false).iter())
    }

    /// Like [`choose`](Strategy::choose), but `stop` can hurry it.
    ///
    /// `stop` is often given the count of nodes so far, as a [`Solver`](super::Solver)'s is. Once
    /// it returns `true`, the bot plays the best that it has found. Even if that is at once, it
    /// takes a win, blocks a threat, and otherwise plays where the most lines cross. A `stop` that
    /// looks only at the nodes gives the same move on every run.
    ///
    /// ```
    /// use tictactoe_core::Difficulty;
    /// use tictactoe_core::mnk::{Board, Bot};
    ///
    /// let board = Board::new("20,20,8".parse()?);
    /// let mut bot = Bot::new(Difficulty::Hard, 1)?;
    /// assert!(bot.choose_until(&board, |nodes| nodes >= 100).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose_until(
        &mut self,
        board: &Board,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Option<Cell> {
        let weighted = self.weighted_moves(board, &mut stop);
        self.dice.pick(weighted.iter())
    }

    /// Each move that [`choose_until`](Self::choose_until) might give, with its probability.
    pub fn choices_until<F: FnMut(u64) -> bool>(
        &self,
        board: &Board,
        mut stop: F,
    ) -> impl Iterator<Item = (Cell, f64)> + Clone + use<F> {
        dice::chances(self.weighted_moves(board, &mut stop).iter())
    }

    fn weighted_moves(&self, board: &Board, stop: &mut dyn FnMut(u64) -> bool) -> WeightedMoves {
        let legal = board.legal_moves();
        let (lean, favoured, strays) = match self.difficulty {
            Difficulty::Easy => (Lean::HALF, favourites(board, &EASY, stop), beside_marks(board)),
            Difficulty::Normal => (Lean::ALWAYS, favourites(board, &NORMAL, stop), legal),
            Difficulty::Hard => (Lean::ALWAYS, favourites(board, &HARD, stop), legal),
            Difficulty::Random | Difficulty::Rules => (Lean::ALWAYS, legal, legal),
        };
        WeightedMoves { lean, favoured, pool: favoured | strays }
    }
}

impl Strategy<Board> for Bot {
    fn choose(&mut self, board: &Board) -> Option<Cell> {
        self.choose_until(board, |_| false)
    }
}

/// The moves that a bot may play, and those of them that it leans towards.
struct WeightedMoves {
    lean: Lean,
    favoured: CellSet,
    pool: CellSet,
}

impl WeightedMoves {
    fn iter(self) -> impl Iterator<Item = (Cell, u32)> + Clone {
        let Self { lean, favoured, pool } = self;
        let (few, all) = (favoured.len(), pool.len());
        pool.iter().map(move |cell| (cell, lean.weight(favoured.contains(cell), few, all)))
    }
}

/// The wins, or else the blocks, or else the moves that look best.
fn favourites(board: &Board, lookahead: &Lookahead, stop: &mut dyn FnMut(u64) -> bool) -> CellSet {
    let legal = board.legal_moves();
    let urgent = board.threats(board.turn()).or_else(board.threats(board.turn().opponent()));
    if !urgent.is_empty() || legal.is_empty() {
        return urgent;
    }
    let chosen = if lookahead.sees_forcing_wins {
        proving(board, lookahead, stop)
    } else {
        with_search(board, &mut [], stop, |search| {
            let mut ranking = search.candidates(lookahead);
            search.deepen(&mut ranking, lookahead.plies);
            ranking.leaders(|_| true)
        })
    };
    chosen.or_else(legal)
}

/// A proved win, or else the moves that look best among those that the solver does not refute.
///
/// Estimates and proofs take turns, the cheapest first, so that a stop at any point finds the best
/// answer that the time allowed.
// Never inlined, so that the other levels do not reserve the table's stack.
#[inline(never)]
fn proving(board: &Board, lookahead: &Lookahead, stop: &mut dyn FnMut(u64) -> bool) -> CellSet {
    let nodes = HARD_NODES_TIMES_CELLS / board.legal_moves().len().max(16) as u64;
    with_search(board, &mut [0; HARD_TABLE_SLOTS], stop, |search| {
        let (mut ranking, mut position) = (search.candidates(lookahead), Bounds::UNKNOWN);
        for (plies, nodes) in [(1, HARD_FIRST_NODES), (3, nodes)] {
            search.deepen(&mut ranking, plies);
            position.narrow(search, &[], nodes);
            if position.at_least == Value::Win {
                return CellSet::from_iter(position.best_move);
            }
        }
        search.deepen(&mut ranking, lookahead.plies);
        let sound = sound_leaders(search, &ranking, &position, nodes);
        sound.or_else(CellSet::from_iter(position.best_move)).or_else(ranking.leaders(|_| true))
    })
}

/// The leading moves that are not proved to lose, and are proved to hold if the position is.
fn sound_leaders(
    search: &mut dyn RootSearch,
    ranking: &Ranking,
    position: &Bounds,
    nodes: u64,
) -> CellSet {
    let limit = search.nodes() + 2 * nodes;
    ranking.leaders(|cell| {
        let mut reply = Bounds::between((-position.at_most).max(Value::Draw), Value::Win);
        let share = limit.saturating_sub(search.nodes()) / 3;
        reply.narrow(search, &[cell], share);
        reply.at_least < Value::Win && -reply.at_most >= position.at_least
    })
}

/// The empty cells that touch a mark.
fn beside_marks(board: &Board) -> CellSet {
    let marks = board.cells_of(Mark::X) | board.cells_of(Mark::O);
    let touch =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    board.legal_moves().filter(|cell| marks.iter().any(|mark| touch(cell, mark)))
}
