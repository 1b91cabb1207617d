//! Exact grades for a 3×3 policy, from a walk over every position and with no sampling.

use thiserror::Error;
use tictactoe_core::{Board, Bot, Cell, Mark, Outcome};

use crate::Level;

/// The 4,520 open positions of games that X starts, in the order of `Board::index`.
pub fn open_positions() -> impl Iterator<Item = Board> + Clone {
    Board::all().take(Board::COUNT_PER_STARTER).filter(|board| board.outcome().is_none())
}

/// A position's weights give no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error(
    "the weights of the legal actions in row {row}, for {board}, must be finite, \
     not negative, and not all 0"
)]
pub struct PolicyError {
    row: usize,
    board: Board,
}

/// The probability of each cell, for each `Board::index`.
#[derive(Clone, Debug)]
pub struct Policy(Vec<[f64; 9]>);

impl Policy {
    /// From a row of weights for each of the [`open_positions`]. Those of taken cells are ignored.
    pub fn from_weights(rows: &[[f64; 9]]) -> Result<Self, PolicyError> {
        let mut policy = vec![[0.0; 9]; Board::COUNT_PER_STARTER];
        for (row, (board, weights)) in open_positions().zip(rows).enumerate() {
            let legal = || board.legal_moves().iter().map(Cell::index);
            let total: f64 = legal().map(|cell| weights[cell]).sum();
            if !(total.is_finite() && total > 0.0 && legal().all(|cell| weights[cell] >= 0.0)) {
                return Err(PolicyError { row, board });
            }
            legal().for_each(|cell| policy[board.index()][cell] = weights[cell] / total);
        }
        Ok(Self(policy))
    }

    /// How a level plays.
    pub fn of_level(level: Level) -> Self {
        let bot = Bot::new(level.difficulty(), 0);
        let mut policy = vec![[0.0; 9]; Board::COUNT_PER_STARTER];
        for board in open_positions() {
            bot.choices(&board).for_each(|(cell, odds)| policy[board.index()][cell.index()] = odds);
        }
        Self(policy)
    }

    /// The probabilities that X wins, that it is a draw and that O wins, where `self` is X.
    pub fn odds_against(&self, o: &Self) -> [f64; 3] {
        [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)].map(|wanted| {
            expectation([Some(self), Some(o)], |outcome| f64::from(outcome == wanted))
        })
    }

    /// What a best response expects against it, at 1 for a win and -1 for a loss, averaged over
    /// the two sides. It is 0 just for a policy that never loses.
    pub fn exploitability(&self) -> f64 {
        let gain = |players, responder| {
            let payoff = |winner| if winner == responder { 1.0 } else { -1.0 };
            expectation(players, |outcome| outcome.winner().map_or(0.0, payoff))
        };
        (gain([None, Some(self)], Mark::X) + gain([Some(self), None], Mark::O)) / 2.0
    }
}

/// The expected payoff from the empty board, where X and O play these policies. A side with none
/// makes the payoff as great as it can.
fn expectation(players: [Option<&Policy>; 2], payoff: impl Fn(Outcome) -> f64) -> f64 {
    let mut boards = Vec::from_iter(Board::all().take(Board::COUNT_PER_STARTER));
    boards.sort_by_key(Board::mark_count);
    let mut values = vec![0.0; boards.len()];
    for board in boards.iter().rev() {
        let children = board.children().map(|(cell, child)| (cell.index(), values[child.index()]));
        values[board.index()] = match (board.outcome(), players[board.turn() as usize]) {
            (Some(outcome), _) => payoff(outcome),
            (None, Some(Policy(policy))) => {
                children.map(|(cell, value)| policy[board.index()][cell] * value).sum()
            }
            (None, None) => children.map(|(_, value)| value).fold(f64::MIN, f64::max),
        };
    }
    values[Board::new().index()]
}
