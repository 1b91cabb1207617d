//! Computer players.

use std::sync::{Mutex, PoisonError};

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
    bot: Mutex<tictactoe_games::Bot>,
    level: Level,
    /// The seed that it began with, with which its games can be played again.
    #[pyo3(get)]
    seed: u64,
    limits: Limits<'static>,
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
        Ok(Self { bot: tictactoe_games::Bot::new(level, seed).into(), level, seed, limits })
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
    fn think<T: Send>(
        &self,
        position: &Bound<'_, PyAny>,
        work: fn(&mut tictactoe_games::Bot, &Game, Limits<'_>) -> Result<T, Error>,
    ) -> PyResult<T> {
        let game = game::position(position)?;
        let found = search::run(position.py(), game.variant(), self.limits, |limits| {
            work(&mut self.bot.lock().unwrap_or_else(PoisonError::into_inner), &game, limits)
        });
        found?.map_err(refused)
    }
}
