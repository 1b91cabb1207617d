//! The way in to every answer. `dispatch` takes each question to a table or to a search, and `route`
//! chooses that search.

mod dispatch;

#[cfg(feature = "prover")]
mod proving;
#[cfg(feature = "bigger")]
mod route;
mod searched;
mod settle;
mod tabled;

use std::fmt;
use std::time::Duration;

use tictactoe_core::Score;
use tictactoe_core::minimax::Method;

#[cfg(feature = "prover")]
pub use self::proving::{Proof, ProveError, Proving};
use crate::analysis::{Analysis, MoveAnalysis, Solution, Verdict};
use crate::bot::Bot;
use crate::error::Error;
use crate::estimate::{Estimate, Estimator};
use crate::game::Game;
use crate::level::Level;
use crate::limits::{Budget, Limits, Share};
use crate::notation::Move;
use crate::rules::classic;

const HINT_TIME: Duration = Duration::from_millis(500);

/// Proves and estimates, in any game. Keep one for many calls, since it keeps its memory.
///
/// It chooses the search from the position and the limits. In five in a row the engine suggests the
/// winner's moves, and an exact search covers every defence.
///
/// Every method that can search takes [`Limits`], and with none it may never end on a large board.
/// Each fails only with [`Error::Memory`], unless it says otherwise. A deep m,n,k search needs up to
/// 3 MB of stack, which is more than a new thread has by default.
///
/// ```
/// use tictactoe_games::{Board, Game, Limits, Solver, Value};
///
/// let game = Game::new(Board::new("4,3,3".parse()?));
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&game, Limits::new())?.verdict.value, Some(Value::Win));
/// assert_eq!(solver.shortest(&game, 12, Limits::new())?.verdict.plies, Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    #[cfg(feature = "bigger")]
    table: Vec<tictactoe_core::mnk::Slot>,
    /// The memory that `table` was asked to take.
    #[cfg(feature = "bigger")]
    bytes: Option<usize>,
    pub(crate) engine: Estimator,
    /// Whether its searches do without the engine, so that every build gives the same answers.
    #[cfg(feature = "bigger")]
    is_unadvised: bool,
}

/// All that [`Solver::study`] finds out about a position.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Study {
    /// What is proved.
    pub analysis: Analysis,
    /// The engine's opinion, in five in a row.
    pub estimate: Option<Estimate>,
    /// Each move that the given bot might play, with its probability.
    pub choices: Vec<(Move, f64)>,
}

/// What [`Solver::shortest`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Shortest {
    /// A win or a loss with its exact plies, or else unknown.
    pub verdict: Verdict,
    /// The fastest win against the longest defence, or no moves.
    pub variation: Vec<Move>,
    /// Where neither side wins so soon, a move that is proved not to lose so soon either. It is
    /// `None` if a limit ended the search.
    pub defence: Option<Move>,
}

impl Shortest {
    /// The winner makes the last move, so the length of a variation says who that is.
    fn of(variation: Vec<Move>) -> Self {
        let plies = variation.len() as u16;
        let score = if plies % 2 == 1 { Score::Win { plies } } else { Score::Loss { plies } };
        Self { verdict: score.into(), variation, defence: None }
    }
}

impl Solver {
    /// A solver that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The value, and one move that keeps it. On a large board that is much faster than `analyze`.
    pub fn solve(&mut self, game: &Game, limits: Limits<'_>) -> Result<Solution, Error> {
        let budget = &mut self.begin(limits);
        Ok(self.settle(game, false, budget)?.0)
    }

    /// Solves 3×3 by this method, so that the searches can be compared.
    ///
    /// # Errors
    /// For any other game.
    pub fn solve_by(game: &Game, method: Method) -> Result<Solution, Error> {
        let board = game.board().tictactoe()?;
        Ok(game
            .outcome()
            .map_or_else(|| classic::search(&board, method, game.grid), |_| Solution::default()))
    }

    /// The value of the position and of each move. Until the first is known, it gets most of the effort.
    pub fn analyze(&mut self, game: &Game, limits: Limits<'_>) -> Result<Analysis, Error> {
        let budget = &mut self.begin(limits);
        self.analyze_within(game, budget, budget.share(1))
    }

    /// The moves to the end of a won or lost game, in which the loser resists as well as it knows how.
    /// There are none for a draw, or if a limit comes first.
    pub fn variation(&mut self, game: &Game, limits: Limits<'_>) -> Result<Vec<Move>, Error> {
        let budget = &mut self.begin(limits);
        Ok(self.settle(game, true, budget)?.1)
    }

    /// The fastest win, for whichever side can force one within `plies`.
    pub fn shortest(
        &mut self,
        game: &Game,
        plies: usize,
        limits: Limits<'_>,
    ) -> Result<Shortest, Error> {
        let budget = &mut self.begin(limits);
        self.shortest_within(game, plies, budget, budget.share(1))
    }

    /// The engine's best `lines` moves. `None` if the game is over or is not five in a row, with a
    /// limit of 0, and without the feature `engine`.
    pub fn estimate(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Option<Estimate>, Error> {
        let budget = &mut self.begin(limits);
        self.estimate_within(game, lines, budget, budget.share(1), &mut |_| ())
    }

    /// The proofs, the estimate and the choices of `bot`, which share the limits.
    ///
    /// # Errors
    /// Also as [`Bot::choose`].
    pub fn study(
        &mut self,
        game: &Game,
        bot: Option<&mut Bot>,
        limits: Limits<'_>,
    ) -> Result<Study, Error> {
        self.study_lines(game, bot, 1, limits, &mut |_| ())
    }

    /// As [`study`](Self::study), with the engine's best `lines` moves. `on_depth` is shown them each
    /// time that its search has gone deeper.
    pub fn study_lines(
        &mut self,
        game: &Game,
        bot: Option<&mut Bot>,
        lines: usize,
        limits: Limits<'_>,
        on_depth: &mut dyn FnMut(&Estimate),
    ) -> Result<Study, Error> {
        // A solved game needs no limit. With none on time, a file of them never reads the clock again.
        let limits = if game.variant().is_solved() { limits.time(None) } else { limits };
        let budget = &mut self.begin(limits);
        let mut choices = Vec::new();
        if let Some(bot) = bot {
            bot.forget();
            let parts =
                if matches!(bot.level(), Level::Master | Level::Numbered(_)) { 3 } else { 2 };
            choices = bot.choices_within(game, budget, budget.share(parts))?;
        }
        let share = budget.share(if lines > 1 { 2 } else { 3 });
        let estimate = self.estimate_within(game, lines, budget, share, on_depth)?;
        Ok(Study {
            choices,
            estimate,
            analysis: self.analyze_within(game, budget, budget.share(1))?,
        })
    }

    /// The strongest player's move, unless another is proved at least as good. `None` if the game is
    /// over. A move of unknown value may win, so it gives way only to a proved win.
    ///
    /// With no limit on time or nodes, it takes about half a second.
    pub fn hint(
        &mut self,
        game: &Game,
        seed: u64,
        limits: Limits<'_>,
    ) -> Result<Option<MoveAnalysis>, Error> {
        let budget = &mut self.begin(limits.or_time(HINT_TIME));
        let level = if cfg!(feature = "engine") { Level::Master } else { Level::Hard };
        let choice = Bot::new(level, seed).choose_within(game, budget, budget.share(2))?;
        let analysis = self.analyze_within(game, budget, budget.share(1))?;
        let standing = |known: &MoveAnalysis| (known.rank, !known.is_best);
        let top = analysis.moves.iter().map(standing).min();
        let leaders = analysis.moves.iter().filter(|known| Some(standing(known)) == top);
        let leaders = Vec::from_iter(leaders.map(|known| known.mv));
        let advice = match choice.filter(|choice| leaders.contains(choice)) {
            None if !game.variant().is_solved() => {
                self.search(game, budget, budget.share(1), |it| it.favourite(&leaders))?
            }
            choice => choice.or(leaders.first().copied()),
        };
        Ok(advice.and_then(|mv| analysis.of_move(mv)).copied())
    }

    /// A solver whose answers are the same with and without the feature `engine`.
    pub(crate) fn unadvised() -> Self {
        Self {
            #[cfg(feature = "bigger")]
            is_unadvised: true,
            ..Self::new()
        }
    }

    /// Starts a call. If it counts nodes, it must not depend on what the engine has seen before.
    fn begin<'a>(&mut self, limits: Limits<'a>) -> Budget<'a> {
        if limits.nodes.is_some() {
            self.engine.forget();
        }
        Budget::start(limits)
    }

    fn estimate_within(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &mut Budget<'_>,
        share: Share,
        on_depth: &mut dyn FnMut(&Estimate),
    ) -> Result<Option<Estimate>, Error> {
        if budget.limits.is_zero() {
            Ok(None)
        } else {
            self.engine.estimate(game, lines, budget, share, on_depth)
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
