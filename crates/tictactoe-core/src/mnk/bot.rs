use super::inquiry::Inquiry;
use super::search::{Engine, Ranking, Sight, with_engine};
use super::{Board, Cell, CellSet};
use crate::play::dice::{self, Dice, Lean};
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

const EASY: Sight = Sight { plies: 1, sees_forcing_wins: false, tolerance: 0.2 };
const NORMAL: Sight = Sight { plies: 2, sees_forcing_wins: false, tolerance: 0.2 };
const HARD: Sight = Sight { plies: 5, sees_forcing_wins: true, tolerance: 0.05 };

/// Hard's budget for one proof. A node costs about as much as the board has empty cells.
const HARD_NODES_TIMES_CELLS: u64 = 2_000_000;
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
        dice::chances(self.weighted_moves(board))
    }

    fn weighted_moves(&self, board: &Board) -> impl Iterator<Item = (Cell, u32)> + Clone + use<> {
        let legal = board.legal_moves();
        let (lean, favoured, strays) = match self.difficulty {
            Difficulty::Easy => (Lean::HALF, favourites(board, &EASY), beside_marks(board)),
            Difficulty::Normal => (Lean::ALWAYS, favourites(board, &NORMAL), legal),
            Difficulty::Hard => (Lean::ALWAYS, favourites(board, &HARD), legal),
            Difficulty::Random | Difficulty::Rules => (Lean::ALWAYS, legal, legal),
        };
        let pool = favoured | strays;
        let (few, all) = (favoured.len(), pool.len());
        pool.iter().map(move |cell| (cell, lean.weight(favoured.contains(cell), few, all)))
    }
}

impl Strategy<Board> for Bot {
    fn choose(&mut self, board: &Board) -> Option<Cell> {
        let weighted = self.weighted_moves(board);
        self.dice.pick(weighted)
    }
}

/// The wins, or else the blocks, or else the moves that look best.
fn favourites(board: &Board, sight: &Sight) -> CellSet {
    let legal = board.legal_moves();
    let urgent = board.threats(board.turn()).or_else(board.threats(board.turn().opponent()));
    if !urgent.is_empty() || legal.is_empty() {
        return urgent;
    }
    let chosen = if sight.sees_forcing_wins {
        proving(board, sight)
    } else {
        with_engine(board, &mut [], &mut |_| false, |engine| engine.rank(sight).leaders(|_| true))
    };
    chosen.or_else(legal)
}

/// The moves that look best among those that the solver does not refute.
// Never inlined, so that the other levels do not reserve the table's stack.
#[inline(never)]
fn proving(board: &Board, sight: &Sight) -> CellSet {
    let nodes = HARD_NODES_TIMES_CELLS / board.legal_moves().len().max(16) as u64;
    with_engine(board, &mut [0; HARD_TABLE_SLOTS], &mut |_| false, |engine| {
        let mut position = Inquiry::OPEN;
        position.pursue(engine, None, nodes);
        let proved = CellSet::from_iter(position.best_move);
        if position.at_least == Value::Win {
            return proved;
        }
        let ranking = engine.rank(sight);
        let sound = sound_leaders(engine, &ranking, &position, nodes);
        sound.or_else(proved).or_else(ranking.leaders(|_| true))
    })
}

/// The leading moves that are not proved to lose, and are proved to hold if the position is.
fn sound_leaders(
    engine: &mut dyn Engine,
    ranking: &Ranking,
    position: &Inquiry,
    nodes: u64,
) -> CellSet {
    let limit = engine.nodes() + 2 * nodes;
    ranking.leaders(|cell| {
        let mut mv = Inquiry { at_most: position.at_most.min(Value::Draw), ..Inquiry::OPEN };
        let share = limit.saturating_sub(engine.nodes()) / 3;
        mv.pursue(engine, Some(cell), share);
        mv.at_most > Value::Loss && mv.at_least >= position.at_least
    })
}

/// The empty cells that touch a mark.
fn beside_marks(board: &Board) -> CellSet {
    let marks = board.cells_of(Mark::X) | board.cells_of(Mark::O);
    let touch =
        |a: Cell, b: Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) == 1;
    board.legal_moves().filter(|cell| marks.iter().any(|mark| touch(cell, mark)))
}
