use std::fmt;
use std::time::Duration;

use tictactoe_core::Score;
use tictactoe_core::minimax::Method;
use tictactoe_core::mnk::Slot;

use crate::analysis::{Analysis, MoveAnalysis, Solution, Verdict};
use crate::bot::Bot;
use crate::error::Error;
use crate::estimate::{Estimate, Estimator};
use crate::game::Game;
use crate::level::Level;
use crate::limits::{Budget, Limits, Share};
use crate::notation::Move;
use crate::rules::{Playable, Search, classic, dispatch};

const HINT_TIME: Duration = Duration::from_millis(500);

/// Proves and estimates, in any game. Keep one for many calls, since it keeps its memory.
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
    table: Vec<Slot>,
    /// The memory that `table` was asked to take.
    #[cfg(feature = "bigger")]
    bytes: Option<usize>,
    pub(crate) engine: Estimator,
}

/// All that [`Solver::study`] finds out about a position.
#[derive(Clone, Debug, Default, PartialEq)]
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

impl Solver {
    /// A solver that has no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The value, and one move that keeps it. On a large board that is much faster than `analyze`.
    pub fn solve(&mut self, game: &Game, limits: Limits<'_>) -> Result<Solution, Error> {
        let budget = &mut Budget::start(limits);
        self.solve_within(game, budget, budget.share(1))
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

    /// The value of the position and of each move.
    pub fn analyze(&mut self, game: &Game, limits: Limits<'_>) -> Result<Analysis, Error> {
        let budget = &mut Budget::start(limits);
        self.analyze_within(game, budget, budget.share(1))
    }

    /// The moves to the end of a won or lost game, in which the loser resists as well as it knows how.
    /// There are none for a draw, or if a limit comes first.
    pub fn variation(&mut self, game: &Game, limits: Limits<'_>) -> Result<Vec<Move>, Error> {
        let budget = &mut Budget::start(limits);
        self.variation_within(game, budget, budget.share(1))
    }

    /// The fastest win, for whichever side can force one within `plies`.
    pub fn shortest(
        &mut self,
        game: &Game,
        plies: usize,
        limits: Limits<'_>,
    ) -> Result<Shortest, Error> {
        let budget = &mut Budget::start(limits);
        let variation = self.shortest_within(game, plies, budget)?;
        if let Ok(plies @ 1..) = u16::try_from(variation.len()) {
            let score = if plies % 2 == 1 { Score::Win { plies } } else { Score::Loss { plies } };
            return Ok(Shortest { verdict: score.into(), variation, defence: None });
        }
        let natural = Bot::new(Level::Normal, 0).choose_within(game, budget, budget.share(1))?;
        for mv in natural.into_iter().chain(game.legal_moves()) {
            let mut next = game.clone();
            let holds = next.play(mv).is_ok()
                && self
                    .wins_within(&next, plies.saturating_sub(1), 1, budget, budget.share(1))?
                    .is_empty();
            if budget.was_cut_short || holds {
                return Ok(Shortest {
                    defence: (!budget.was_cut_short).then_some(mv),
                    ..Shortest::default()
                });
            }
        }
        Ok(Shortest::default())
    }

    /// The engine's best `lines` moves. `None` if the game is over or is not five in a row, with a
    /// limit of 0, and without the feature `engine`.
    pub fn estimate(
        &mut self,
        game: &Game,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Option<Estimate>, Error> {
        let budget = &mut Budget::start(limits);
        self.estimate_within(game, lines, budget, budget.share(1))
    }

    /// The proofs, the estimate and the choices of `bot`, which share the limits. A time of 0 leaves
    /// the bot its own budget.
    ///
    /// # Errors
    /// Also as [`Bot::choose`].
    pub fn study(
        &mut self,
        game: &Game,
        bot: Option<&mut Bot>,
        limits: Limits<'_>,
    ) -> Result<Study, Error> {
        // A solved game is answered sooner than the clock is read.
        let limits = if game.variant().is_solved() { limits.time(None) } else { limits };
        let budget = &mut Budget::start(limits);
        let mut choices = Vec::new();
        if let Some(bot) = bot {
            bot.forget();
            choices = match limits.time {
                Some(Duration::ZERO) if bot.level() != Level::Master => {
                    bot.choices(game, limits.time(None))?
                }
                _ => bot.choices_within(
                    game,
                    budget,
                    budget.share(if bot.level() == Level::Master { 3 } else { 2 }),
                )?,
            };
        }
        let estimate = self.estimate_within(game, 1, budget, budget.share(3))?;
        Ok(Study {
            choices,
            estimate,
            analysis: self.analyze_within(game, budget, budget.share(1))?,
        })
    }

    /// The strongest player's move, unless another is proved better. `None` if the game is over.
    ///
    /// With no limit on time or nodes, it takes about half a second.
    pub fn hint(
        &mut self,
        game: &Game,
        seed: u64,
        limits: Limits<'_>,
    ) -> Result<Option<MoveAnalysis>, Error> {
        let limits = if limits.is_bounded() { limits } else { limits.time(HINT_TIME) };
        let budget = &mut Budget::start(limits);
        let level = if cfg!(feature = "engine") { Level::Master } else { Level::Hard };
        let choice = Bot::new(level, seed).choose_within(game, budget, budget.share(2))?;
        let moves = self.analyze_within(game, budget, budget.share(1))?.moves;
        Ok(moves.into_iter().min_by_key(|known| (known.rank, Some(known.mv) != choice)))
    }

    pub(crate) fn solve_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Solution, Error> {
        self.search(game, budget, share, |search| {
            dispatch!(AnyGame, &game.history, |history: P| P::solve(history, search))
        })
    }

    pub(crate) fn analyze_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Analysis, Error> {
        self.search(game, budget, share, |search| {
            dispatch!(AnyGame, &game.history, |history: P| P::analyze(history, search))
        })
    }

    pub(crate) fn variation_within(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Vec<Move>, Error> {
        self.search(game, budget, share, |search| {
            dispatch!(AnyGame, &game.history, |history: P| {
                P::each_from_core(P::variation(history, search).unwrap_or_default(), game.grid)
            })
        })
    }

    pub(crate) fn shortest_within(
        &mut self,
        game: &Game,
        plies: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Move>, Error> {
        self.search(game, budget, budget.share(1), |search| {
            dispatch!(AnyGame, &game.history, |history: P| {
                P::each_from_core(
                    P::shortest(history, plies, search).unwrap_or_default(),
                    game.grid,
                )
            })
        })
    }

    /// Up to `most` of the moves that win within `plies`.
    pub(crate) fn wins_within(
        &mut self,
        game: &Game,
        plies: usize,
        most: usize,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Vec<Move>, Error> {
        self.search(game, budget, share, |search| {
            dispatch!(AnyGame, &game.history, |history: P| P::wins_within(
                history, plies, most, search
            ))
        })
    }

    fn estimate_within(
        &mut self,
        game: &Game,
        lines: usize,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Option<Estimate>, Error> {
        if budget.limits.is_zero() {
            return Ok(None);
        } else if budget.limits.nodes.is_some() {
            self.engine.forget();
        }
        self.engine.estimate(game, lines, budget, share)
    }

    /// Does `work` with a table and a way to stop, unless the game is over.
    fn search<T: Default>(
        &mut self,
        game: &Game,
        budget: &mut Budget<'_>,
        share: Share,
        work: impl FnOnce(Search<'_>) -> T,
    ) -> Result<T, Error> {
        if game.outcome().is_some() {
            return Ok(T::default());
        }
        #[cfg(feature = "bigger")]
        if !dispatch!(AnyGame, &game.history, |_: P| P::IS_SOLVED) {
            self.reserve(budget.limits.memory)?;
        }
        Ok(budget
            .spend(share, |stop| work(Search { table: &mut self.table, stop, grid: game.grid })))
    }

    /// Gets a table that the system zeroes page by page as it is touched, so a small solve stays small.
    #[cfg(feature = "bigger")]
    fn reserve(&mut self, bytes: Option<usize>) -> Result<(), Error> {
        const DEFAULT_BYTES: [usize; 4] = [1_000_000_000, 250_000_000, 50_000_000, 1_000_000];

        if self.table.is_empty() || self.bytes != bytes {
            (self.table, self.bytes) = (Vec::new(), bytes);
            let table =
                |bytes: usize| bytemuck::allocation::try_zeroed_vec(bytes / size_of::<Slot>()).ok();
            let default = || DEFAULT_BYTES.into_iter().find_map(table);
            self.table = bytes.map_or_else(default, table).ok_or(Error::Memory)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
