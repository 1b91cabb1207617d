//! Computer players.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use tictactoe_games::{Error, Game, Level, Limits};

use crate::arguments::{parse, whole};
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
        level: &str,
        seed: Option<&Bound<'_, PyAny>>,
        limits: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let (level, limits) = (parse("level", level)?, search::limits(limits)?);
        let seed = match seed {
            Some(seed) => whole("seed", seed, 0..=u64::MAX)?,
            None => getrandom::u64()
                .map_err(|_| PyOSError::new_err("the system has no randomness, so give a seed"))?,
        };
        let bot = Arc::new(tictactoe_games::Bot::new(level, seed).into());
        Ok(Self { seat: Seat { process: std::process::id(), bot }.into(), level, seed, limits })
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
