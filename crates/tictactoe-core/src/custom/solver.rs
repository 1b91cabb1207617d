//! The exact solver: null-window alpha-beta with a table, narrowing the root's score by bisection.

use core::marker::PhantomData;

use thiserror::Error;

use super::State;
use super::key::{KEY_BITS, key_of};
use super::points::{self, MAX_PLIES, WIN};
use crate::Score;
use crate::search::Budget;

const POLL_INTERVAL: u64 = 1024;
/// Positions that take fewer nodes than this, on average, keep to so many slots.
const CHEAP_NODES: i64 = 64;
const CACHED_SLOTS: usize = 1 << 15;

/// One entry of a [`Solver`]'s table: a key, and two bounds on its score.
pub type Slot = u128;

/// Why a position was not solved. A solver never guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The caller stopped it.
    #[error("the search was stopped")]
    Stopped,
    /// A line that matters leads back to an earlier position. To solve such a game, put a count of
    /// moves in the state, and end it in a draw at some limit.
    #[error("a position of this game can repeat")]
    Repeats,
    /// A line that matters is too long.
    #[error("a line of play has over 1,000 moves")]
    TooLong,
    /// The rules are at fault.
    #[error("a position has no outcome and no move, or bounds that are false")]
    BrokenRules,
}

/// Proves the score of a position of any [`State`].
///
/// It owns or borrows its table, which may have any size, and keeps it between calls. A larger one
/// is faster. Unless the game has a [`key`](State::key), positions are told apart by 94 bits of a hash.
///
/// ```
/// use tictactoe_core::custom::Solver;
/// use tictactoe_core::{Board, Score};
///
/// let board: Board = "X.O/.O./..X".parse()?;
/// let mut solver = Solver::new([0; 256]);
/// assert_eq!(solver.solve(&board, |_| false)?, Score::Win { plies: 3 });
/// assert_eq!(solver.best_move(&board, |_| false)?, Some("7".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver<S, T> {
    table: T,
    nodes: u64,
    game: PhantomData<fn(&S)>,
}

impl<S: State, T: AsMut<[Slot]>> Solver<S, T> {
    /// A solver with this table, which it clears.
    pub fn new(mut table: T) -> Self {
        table.as_mut().fill(0);
        Self { table, nodes: 0, game: PhantomData }
    }

    /// The positions that the last call visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The score for the side to move. `stop` is often given the nodes so far.
    ///
    /// # Errors
    /// If `stop` returns true, or the game cannot be solved.
    pub fn solve(&mut self, state: &S, stop: impl FnMut(u64) -> bool) -> Result<Score, SolveError> {
        self.search(stop, |search| search.exact(state)).map(points::to_score)
    }

    /// The score of a legal move for the side that plays it, with that move among the plies.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn solve_move(
        &mut self,
        state: &S,
        mv: S::Move,
        stop: impl FnMut(u64) -> bool,
    ) -> Result<Score, SolveError> {
        let next = state.after(mv);
        let points = points::delayed(self.search(stop, |search| search.exact(&next))?, 1);
        Ok(points::to_score(if next.turn() == state.turn() { points } else { -points }))
    }

    /// The first move that keeps the score, or `None` if the game is over.
    ///
    /// # Errors
    /// As [`solve`](Self::solve).
    pub fn best_move(
        &mut self,
        state: &S,
        stop: impl FnMut(u64) -> bool,
    ) -> Result<Option<S::Move>, SolveError> {
        if state.outcome().is_some() {
            return Ok(None);
        }
        self.search(stop, |search| {
            let points = search.exact(state)?;
            search.move_reaching(state, points)?.map(Some).ok_or(SolveError::BrokenRules)
        })
    }

    fn search<R>(
        &mut self,
        mut stop: impl FnMut(u64) -> bool,
        work: impl FnOnce(&mut Search<'_>) -> R,
    ) -> R {
        let mut search = Search::new(self.table.as_mut(), &mut stop);
        let result = work(&mut search);
        self.nodes = search.budget.nodes();
        result
    }
}

pub(super) struct Search<'a> {
    table: &'a mut [Slot],
    pub budget: Budget<'a>,
    /// For each number of plies left, the nodes that such positions have taken beyond `CHEAP_NODES` each.
    excess: [i64; 48],
}

impl<'a> Search<'a> {
    pub fn new(table: &'a mut [Slot], stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { table, budget: Budget::new(POLL_INTERVAL, stop), excess: [0; _] }
    }

    /// The first move of an open game that gets at least `goal`.
    pub fn move_reaching<S: State>(
        &mut self,
        state: &S,
        goal: i32,
    ) -> Result<Option<S::Move>, SolveError> {
        for mv in state.good_moves() {
            if self.test_move(state, mv, 0, goal, 0)? >= goal {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn exact(&mut self, state: &impl State) -> Result<i32, SolveError> {
        // On this scale the slowest win is 1, so that halving it halves the lengths that are left.
        let gap = WIN - 1 - i32::from(state.most_plies()).min(MAX_PLIES);
        let rank = |points: i32| points.signum() * (points.abs() - gap).max(1);
        let (mut least, mut most) = (-WIN, WIN);
        while least < most {
            // A question about a fast win or a fast loss is cheap, so those come before the middle.
            let (low, high) = (rank(least), rank(most));
            let middle = low + (high - low) / 2;
            let probe = 1 + if middle <= 0 { middle.min(low / 2) } else { middle.max(high / 2) };
            let goal = (probe + probe.signum() * gap).clamp(least + 1, most);
            match self.test(state, 0, goal, 0)? {
                points if points >= goal => least = points,
                points => most = points,
            }
        }
        if least == most { Ok(least) } else { Err(SolveError::BrokenRules) }
    }

    /// Whether the side to move gets at least `goal`. A result that high is a lower bound on its
    /// points, and any other is an upper bound.
    ///
    /// `landmark` is the key of an earlier position on this line. It moves up at each ply that is a
    /// power of two, which finds any circle in constant time a node (Brent's method).
    fn test<S: State>(
        &mut self,
        state: &S,
        ply: i32,
        goal: i32,
        landmark: u128,
    ) -> Result<i32, SolveError> {
        self.budget.spend().map_err(|_| SolveError::Stopped)?;
        if let Some(outcome) = state.outcome() {
            return Ok(points::of_outcome(state, outcome, ply));
        }
        let (worst, best) = state.bounds().into_inner();
        let (mut least, mut most) = (points::of_score(worst, ply), points::of_score(best, ply));
        if least >= goal || most < goal {
            return Ok(if least >= goal { least } else { most });
        }
        let key = key_of(state);
        let stage = usize::from(state.most_plies());
        let place = self.place_of(key, stage);
        if let Some(known) = self.recall(place, key, ply) {
            (least, most) = (least.max(known.0), most.min(known.1));
            if least >= goal || most < goal {
                return Ok(if least >= goal { least } else { most });
            }
        }
        if key == landmark {
            return Err(SolveError::Repeats);
        } else if ply == MAX_PLIES {
            return Err(SolveError::TooLong);
        }

        let (landmark, before) =
            (if ply.count_ones() <= 1 { key } else { landmark }, self.budget.nodes());
        let mut found = None;
        for mv in state.good_moves() {
            found = found.max(Some(self.test_move(state, mv, ply, goal, landmark)?));
            if found >= Some(goal) {
                break;
            }
        }
        let points = found.ok_or(SolveError::BrokenRules)?;
        self.remember(
            place,
            key,
            ply,
            if points >= goal { (points, most) } else { (least, points) },
        );
        if let Some(excess) = self.excess.get_mut(stage) {
            *excess += (self.budget.nodes() - before) as i64 - CHEAP_NODES;
        }
        Ok(points)
    }

    #[inline]
    fn test_move<S: State>(
        &mut self,
        state: &S,
        mv: S::Move,
        ply: i32,
        goal: i32,
        landmark: u128,
    ) -> Result<i32, SolveError> {
        let next = state.after(mv);
        let sign = if next.turn() == state.turn() { 1 } else { -1 };
        Ok(sign * self.test(&next, ply + 1, if sign == 1 { goal } else { 1 - goal }, landmark)?)
    }

    /// A position near the end is soon searched again, so it is not worth a wait for main memory. Those keep to
    /// the start of the table, which stays in the processor's cache.
    #[inline]
    fn place_of(&self, key: u128, stage: usize) -> usize {
        let is_cheap = self.excess.get(stage).is_some_and(|&excess| excess <= 0);
        let slots = self.table.len().min(if is_cheap { CACHED_SLOTS } else { usize::MAX });
        let spread = (key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((u128::from(spread) * slots as u128) >> 64) as usize
    }

    #[inline]
    fn recall(&self, place: usize, key: u128, ply: i32) -> Option<(i32, i32)> {
        let slot = *self.table.get(place).filter(|&slot| slot >> (128 - KEY_BITS) == key)?;
        let bound = |bits: u128| points::delayed((bits as i16).into(), ply);
        Some((bound(slot >> 16), bound(slot)))
    }

    /// The bounds are stored as the position itself sees them, since it may come again at another ply.
    #[inline]
    fn remember(&mut self, place: usize, key: u128, ply: i32, (least, most): (i32, i32)) {
        let bits = |points| u128::from(points::delayed(points, -ply) as u16);
        if let Some(slot) = self.table.get_mut(place) {
            *slot = key << (128 - KEY_BITS) | bits(least) << 16 | bits(most);
        }
    }
}
