use super::search::{ClubSearch, Lines, Weights, heaviest_first};
use super::{Board, Cell, CellSet};
use crate::play::dice::{self, Dice, Lean};
use crate::search::{Answer, Bounds, Question, Search};
use crate::{Difficulty, Mark, Strategy, UnsupportedDifficulty, Value};

/// Hard's budgets in nodes: to find its own win, and to test one move of its own.
const HARD_ATTACK: u64 = 40_000;
const HARD_DEFENCE: u64 = 8_000;
/// The most moves that hard tests, and the slots of its table: 64 KB, on the stack.
const HARD_MOVES: usize = 24;
const HARD_TABLE_SLOTS: usize = 8192;

/// A five-in-a-row player, for any rules. It never plays a forbidden move.
///
/// | Level | How it picks |
/// |---|---|
/// | `Random` | Any legal move. |
/// | `Easy` | Half of the time it wins, blocks or plays where lines cross. Otherwise, a cell beside a stone. |
/// | `Normal` | It always wins and blocks, and makes and prevents open fours. Otherwise it plays where lines cross. |
/// | `Hard` | It also finds wins by forcing moves, and avoids the opponent's. |
///
/// Budgets are in nodes, so within one version of this crate, one seed gives one game on every
/// platform. The crate `tictactoe-engine` is far stronger.
///
/// ```
/// use tictactoe_core::gomoku::{Board, Bot, Rules};
/// use tictactoe_core::{Difficulty, Game, Mark, Outcome};
///
/// let mut x = Bot::new(Difficulty::Easy, 1)?;
/// let mut o = Bot::new(Difficulty::Hard, 2)?;
/// let outcome = Game::new(Board::new(Rules::Renju)).play_out(&mut x, &mut o)?;
/// assert_eq!(outcome, Some(Outcome::Win(Mark::O)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    difficulty: Difficulty,
    dice: Dice,
}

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

    /// Like [`choose`](Strategy::choose), but `stop` can hurry it, as it can an
    /// [`mnk::Bot`](crate::mnk::Bot::choose_until).
    pub fn choose_until(
        &mut self,
        board: &Board,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Option<Cell> {
        self.dice.pick(weighted_moves(self.difficulty, board, &mut stop))
    }

    /// Each move that [`choose_until`](Self::choose_until) might give, with its probability.
    pub fn choices_until<F: FnMut(u64) -> bool>(
        &self,
        board: &Board,
        mut stop: F,
    ) -> impl Iterator<Item = (Cell, f64)> + Clone + use<F> {
        dice::chances(weighted_moves(self.difficulty, board, &mut stop))
    }
}

impl Strategy<Board> for Bot {
    fn choose(&mut self, board: &Board) -> Option<Cell> {
        self.choose_until(board, |_| false)
    }
}

fn weighted_moves(
    difficulty: Difficulty,
    board: &Board,
    stop: &mut dyn FnMut(u64) -> bool,
) -> impl Iterator<Item = (Cell, u32)> + Clone + use<> {
    let (legal, mut lines) = (board.legal_moves(), Lines::new(board));
    let urgent = lines.urgent_moves() & legal;
    let favoured = match difficulty {
        Difficulty::Random | Difficulty::Rules => legal,
        _ if !urgent.is_empty() || legal.is_empty() => urgent,
        Difficulty::Easy => leaders(legal, &lines.worth(), 20, |_| true),
        Difficulty::Normal => {
            normal(legal, &lines.worth(), &mut ClubSearch::new(board, &mut [], &mut [], stop))
        }
        Difficulty::Hard => hard(board, &lines.worth(), stop),
    };
    let (lean, pool) = match difficulty {
        Difficulty::Easy => (Lean::HALF, favoured | legal & beside_stones(board)),
        _ => (Lean::ALWAYS, favoured),
    };
    let (few, all) = (favoured.len(), pool.len());
    pool.iter().map(move |cell| (cell, lean.weight(favoured.contains(cell), few, all)))
}

/// The move that makes an open four, or else the heaviest moves that allow none.
fn normal(legal: CellSet, weights: &Weights, search: &mut ClubSearch<'_>) -> CellSet {
    let mut open_four = |after: &[Cell]| match search.ask(Question::within(after, 3), u64::MAX) {
        Answer::Wins { by } => by,
        _ => None,
    };
    if let Some(win) = open_four(&[]) {
        return win.into();
    }
    let safe = leaders(legal, weights, 15, |cell| open_four(&[cell]).is_none());
    safe.or_else(leaders(legal, weights, 15, |_| true))
}

// Never inlined, so that the other levels do not reserve the table's stack.
#[inline(never)]
fn hard(board: &Board, weights: &Weights, stop: &mut dyn FnMut(u64) -> bool) -> CellSet {
    let (legal, mut table) = (board.legal_moves(), [0; HARD_TABLE_SLOTS]);
    let search = &mut ClubSearch::new(board, &mut table, &mut [], stop);
    let (fallback, mut position) = (normal(legal, weights, search), Bounds::UNKNOWN);
    position.narrow(search, &[], HARD_ATTACK);
    if let (Some(_), Some(best)) = (position.value(), position.best_move) {
        return best.into();
    }
    let mut tested = 0;
    let is_sound = |cell| {
        let mut reply = Bounds::between(Value::Draw, Value::Win);
        tested += 1;
        tested <= HARD_MOVES && {
            reply.narrow(search, &[cell], HARD_DEFENCE);
            reply.at_least != Value::Win && !search.is_stopped()
        }
    };
    leaders(legal, weights, 4, is_sound).or_else(fallback)
}

/// The heaviest of `cells` that `passes`, and those that pass within `percent` of its weight.
fn leaders(
    cells: CellSet,
    weights: &Weights,
    percent: u32,
    mut passes: impl FnMut(Cell) -> bool,
) -> CellSet {
    let weight = |cell: Cell| u32::from(weights[cell.row()][cell.column()]);
    let mut ranked = heaviest_first(cells, weights);
    let Some(first) = ranked.find(|&cell| passes(cell)) else { return CellSet::EMPTY };
    let close = ranked.take_while(|&cell| 100 * weight(cell) >= (100 - percent) * weight(first));
    close.filter(|&cell| passes(cell)).chain([first]).collect()
}

fn beside_stones(board: &Board) -> CellSet {
    let (stones, mut beside) = (board.cells_of(Mark::X) | board.cells_of(Mark::O), CellSet::EMPTY);
    for (row, columns) in beside.0.iter_mut().enumerate() {
        let near = stones.0.iter().take(row + 2).skip(row.saturating_sub(1)).fold(0, |a, b| a | b);
        *columns = near << 1 | near | near >> 1;
    }
    beside
}
