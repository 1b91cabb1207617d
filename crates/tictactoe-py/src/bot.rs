//! Computer players.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use numpy::{Ix1, PyArray1};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use tictactoe_games::{Error, Game, Level, Limits, learning};

use crate::arguments::{parse, whole};
use crate::arrays::Array;
use crate::batch::Batch;
use crate::game;
use crate::output::refused;
use crate::search;

/// A computer player, for any game.
///
/// One seed gives one game, here, in Rust and in JavaScript. Any limits are for each move. With
/// none, each level has a budget of its own.
#[derive(Debug)]
#[pyclass(module = "tictactoe", frozen)]
pub struct Bot {
    /// Locked only for a moment, and with the GIL, so never while another thread forks.
    seat: Mutex<Seat>,
    level: Level,
    /// The seed that it began with, with which its games can be played again.
    #[pyo3(get)]
    seed: u64,
    limits: Limits<'static>,
    /// The limits as they were given, for a pickle.
    keywords: Py<PyDict>,
    /// How many batches it has chosen for.
    batches: AtomicU64,
}

#[derive(Debug)]
struct Seat {
    /// The process that used the bot last.
    process: u32,
    bot: Arc<Mutex<tictactoe_games::Bot>>,
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (level, *, seed=None, **limits))]
    fn new(
        py: Python<'_>,
        level: &str,
        seed: Option<&Bound<'_, PyAny>>,
        limits: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let keywords = limits.map_or(Ok(PyDict::new(py)), |it| it.copy())?.unbind();
        let (level, limits) = (parse("level", level)?, search::limits(limits)?);
        let seed = match seed {
            Some(seed) => whole("seed", seed, 0..=u64::MAX)?,
            None => getrandom::u64()
                .map_err(|_| PyOSError::new_err("the system has no randomness, so give a seed"))?,
        };
        let bot = Arc::new(tictactoe_games::Bot::new(level, seed).into());
        let seat = Seat { process: std::process::id(), bot }.into();
        Ok(Self { seat, level, seed, limits, keywords, batches: 0.into() })
    }

    /// How well it plays.
    #[getter]
    fn level(&self) -> &'static str {
        self.level.name()
    }

    /// A move for the side to move, or None if the game is over.
    fn choose(&self, position: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        Ok(self.think(position, tictactoe_games::Bot::choose)?.map(|mv| mv.to_string()))
    }

    /// Each move that `choose` might give, with its probability.
    fn choices<'py>(&self, position: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
        let choices = self.think(position, tictactoe_games::Bot::choices)?.into_iter();
        choices.map(|(mv, chance)| (mv.to_string(), chance)).into_py_dict(position.py())
    }

    /// An action for each game of a batch, or -1 where that is over. The threads change no choice.
    #[pyo3(signature = (batch, *, threads=None))]
    fn choose_batch<'py>(
        &self,
        batch: PyRef<'py, Batch>,
        threads: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Array<'py, i64, Ix1>> {
        let threads = threads.map(|it| whole("threads", it, 1..=256)).transpose()?;
        let limits = threads
            .and_then(|it| NonZeroUsize::new(it as usize))
            .map_or(self.limits, |it| self.limits.threads(it));
        // An odd multiple of the count, so that no two calls of nearby seeds share one.
        let seed =
            self.seed ^ self.batches.fetch_add(1, Relaxed).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let (py, games) = (batch.py(), &*batch.games);
        let choose = |limits: Limits<'_>| learning::choose(games, self.level, seed, limits);
        let actions = match self.level == Level::Random || batch.variant.is_solved() {
            true => py.detach(|| choose(limits)),
            false => search::run(py, batch.variant, limits, choose)?,
        };
        Ok(PyArray1::from_vec(py, actions.map_err(refused)?))
    }

    /// A pickle is a call of the constructor, so the copy begins again from the seed.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<((&'static str,), Bound<'py, PyDict>)> {
        let keywords = self.keywords.bind(py).copy()?;
        keywords.set_item("seed", self.seed)?;
        Ok(((self.level.name(),), keywords))
    }

    fn __repr__(&self) -> String {
        format!("Bot('{}', seed={})", self.level, self.seed)
    }
}

impl Bot {
    /// A fork does not copy the thread that was searching, so in the child that bot begins afresh.
    fn bot(&self) -> Arc<Mutex<tictactoe_games::Bot>> {
        let (mut seat, process) =
            (self.seat.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
        if std::mem::replace(&mut seat.process, process) != process && seat.bot.try_lock().is_err()
        {
            seat.bot = Arc::new(tictactoe_games::Bot::new(self.level, self.seed).into());
        }
        seat.bot.clone()
    }

    fn think<T: Send>(
        &self,
        position: &Bound<'_, PyAny>,
        work: fn(&mut tictactoe_games::Bot, &Game, Limits<'_>) -> Result<T, Error>,
    ) -> PyResult<T> {
        let (game, bot) = (game::position(position)?, self.bot());
        let found = search::run(position.py(), game.variant(), self.limits, |limits| {
            work(&mut bot.lock().unwrap_or_else(PoisonError::into_inner), &game, limits)
        });
        found?.map_err(refused)
    }
}
