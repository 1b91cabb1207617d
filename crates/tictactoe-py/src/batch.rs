//! Many games, stepped at once.

use numpy::{Ix1, Ix2, Ix4, PyArray1, PyArrayMethods};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use tictactoe_games::learning::{self, ActionError};
use tictactoe_games::{Mark, Variant};

use crate::arguments::whole;
use crate::arrays::{self, Array, Shapes, zeros};
use crate::game::{Game, variant_named};
use crate::output::{illegal, invalid, refused};

/// So many of the largest games take about half a gigabyte.
const MAX_GAMES: u64 = 1 << 18;

type Observed<'py> = (Array<'py, i8, Ix4>, Array<'py, bool, Ix2>);
type Stepped<'py> =
    (Array<'py, i8, Ix4>, Array<'py, bool, Ix2>, Array<'py, f32, Ix1>, Array<'py, bool, Ix1>);

/// `n` games that are stepped together. A game that ends begins again in the same step.
#[derive(Debug)]
#[pyclass(module = "tictactoe", sequence)]
pub struct Batch {
    games: Box<dyn learning::Batch>,
    variant: Variant,
    count: usize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(game: &str, n: &Bound<'_, PyAny>) -> PyResult<Self> {
        let variant = variant_named(game)?;
        let count = whole("n", n, 1..=MAX_GAMES)? as usize;
        Ok(Self {
            games: <dyn learning::Batch>::new(variant, count).map_err(refused)?,
            variant,
            count,
        })
    }

    /// Begins every game again, and returns what `observe` would.
    fn reset<'py>(&mut self, py: Python<'py>) -> PyResult<Observed<'py>> {
        self.games.reset();
        self.observe(py)
    }

    /// The observations, each as its side to move sees it, and the masks of legal actions.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        let shapes = Shapes::of(self.variant);
        shapes.observe(py, self.count, |planes, masks| self.games.observe(planes, masks))
    }

    /// Plays an action in each game, and returns observations, masks, rewards and endings.
    ///
    /// A reward is for the side that has just moved. Where a game has ended, the observation is of
    /// the next one's empty board. If it raises, no game has changed.
    fn step<'py>(&mut self, actions: &Bound<'py, PyAny>) -> PyResult<Stepped<'py>> {
        let py = actions.py();
        let actions = arrays::read::<i64>("actions", actions, b"iu", &[Some(self.count)])?;
        let (actions, rewards, endings) =
            (actions.as_slice()?, zeros(py, self.count)?, zeros(py, self.count)?);
        let stepped = self.games.step(
            actions,
            rewards.readwrite().as_slice_mut()?,
            endings.readwrite().as_slice_mut()?,
        );
        stepped.map_err(|(index, cause)| {
            let message = format!("actions[{index}] is {}: {cause}", actions[index]);
            if matches!(cause, ActionError::Illegal(_)) {
                illegal(message)
            } else {
                invalid(message)
            }
        })?;
        let (planes, masks) = self.observe(py)?;
        Ok((planes, masks, rewards, endings))
    }

    /// The side to move in each game: 0 for X, and 1 for O.
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> Array<'py, i8, Ix1> {
        PyArray1::from_iter(
            py,
            self.games.turns().into_iter().map(|mark| i8::from(mark == Mark::O)),
        )
    }

    fn __len__(&self) -> usize {
        self.count
    }

    /// A copy of one game.
    fn __getitem__(&self, index: isize) -> PyResult<Game> {
        let place =
            if index < 0 { self.count.checked_add_signed(index) } else { Some(index as usize) };
        let game = place.and_then(|place| self.games.game(place));
        game.map(Game::from).ok_or_else(|| PyIndexError::new_err("the batch has no such game"))
    }

    fn __repr__(&self) -> String {
        format!("Batch('{}', {})", self.variant, self.count)
    }
}
