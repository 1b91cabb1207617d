//! Alpha-beta with iterative deepening, and the caller's evaluation at its horizon.

use super::State;
use super::points::{self, MAX_PLIES, SLOWEST_WIN, WIN};
use crate::Score;
use crate::play::dice::Dice;
use crate::search::{Budget, Halted};

const POLL_INTERVAL: u64 = 256;

/// The move that [`look_ahead`] chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice<M> {
    /// The move.
    pub best_move: M,
    /// The plies of the last search that it finished.
    pub depth: u16,
    /// The position's score, if that was proved. No evaluation has a part in it.
    pub score: Option<Score>,
}

/// Searches one ply deeper each time, until the score is proved or `stop` returns true. `None` if
/// the game is over.
///
/// `evaluate` says how good a position looks for its side to move, with 0 for even. `stop` is often
/// given the nodes so far.
///
/// ```
/// use tictactoe_core::{Board, Score, custom};
///
/// let board: Board = "X.O/.O./..X".parse()?;
/// let choice = custom::look_ahead(&board, |_| 0, |nodes| nodes > 10_000).unwrap();
/// assert_eq!((choice.best_move, choice.score), ("7".parse()?, Some(Score::Win { plies: 3 })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn look_ahead<S: State>(
    state: &S,
    evaluate: impl FnMut(&S) -> i16,
    stop: impl FnMut(u64) -> bool,
) -> Option<Choice<S::Move>> {
    deepen(state, MAX_PLIES, None, evaluate, stop)
}

/// With `dice`, each of several equal moves is as likely.
pub(super) fn deepen<S: State>(
    state: &S,
    most_depth: i32,
    mut dice: Option<&mut Dice>,
    evaluate: impl FnMut(&S) -> i16,
    mut stop: impl FnMut(u64) -> bool,
) -> Option<Choice<S::Move>> {
    let best_move = state.outcome().is_none().then(|| state.good_moves().next())??;
    let mut choice = Choice { best_move, depth: 0, score: None };
    let budget = Budget::new(POLL_INTERVAL, &mut stop);
    let mut search = Search { evaluate, budget, depth: 0, has_met_horizon: false };
    while search.depth < most_depth && choice.score.is_none() {
        (search.depth, search.has_met_horizon) = (search.depth + 1, false);
        let Ok((best_move, points)) = search.root(state, choice.best_move, dice.as_deref_mut())
        else {
            break;
        };
        let is_proved = points.abs() >= SLOWEST_WIN || !search.has_met_horizon;
        choice = Choice {
            best_move,
            depth: search.depth as u16,
            score: is_proved.then(|| points::to_score(points)),
        };
    }
    Some(choice)
}

struct Search<'a, E> {
    evaluate: E,
    budget: Budget<'a>,
    depth: i32,
    has_met_horizon: bool,
}

impl<E> Search<'_, E> {
    /// The best move and its points. The `favourite` goes first, since it is likely to stay best.
    fn root<S: State>(
        &mut self,
        state: &S,
        favourite: S::Move,
        mut dice: Option<&mut Dice>,
    ) -> Result<(S::Move, i32), Halted>
    where
        E: FnMut(&S) -> i16,
    {
        let (mut best, mut equals) =
            ((favourite, self.of_move(state, favourite, 0, -WIN, WIN)?), 1);
        for mv in state.good_moves().filter(|&mv| mv != favourite) {
            let points = self.of_move(state, mv, 0, best.1 - i32::from(dice.is_some()), WIN)?;
            if points > best.1 {
                (best, equals) = ((mv, points), 1);
            } else if let Some(dice) = dice.as_deref_mut().filter(|_| points == best.1) {
                equals += 1;
                best.0 = if dice.below(equals) == 0 { mv } else { best.0 };
            }
        }
        Ok(best)
    }

    /// The points of a move: exact between `alpha` and `beta`, and otherwise a bound.
    fn of_move<S: State>(
        &mut self,
        state: &S,
        mv: S::Move,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Halted>
    where
        E: FnMut(&S) -> i16,
    {
        self.budget.spend()?;
        let (next, ply) = (state.after(mv), ply + 1);
        let (sign, alpha, beta) =
            if next.turn() == state.turn() { (1, alpha, beta) } else { (-1, -beta, -alpha) };
        if let Some(outcome) = next.outcome() {
            return Ok(sign * points::of_outcome(&next, outcome, ply));
        }
        let mut best = None;
        if ply < self.depth {
            for reply in next.good_moves() {
                best = best.max(Some(self.of_move(
                    &next,
                    reply,
                    ply,
                    best.map_or(alpha, |it: i32| it.max(alpha)),
                    beta,
                )?));
                if best >= Some(beta) {
                    break;
                }
            }
        }
        Ok(sign
            * best.unwrap_or_else(|| {
                self.has_met_horizon = true;
                i32::from((self.evaluate)(&next)).clamp(1 - SLOWEST_WIN, SLOWEST_WIN - 1)
            }))
    }
}
