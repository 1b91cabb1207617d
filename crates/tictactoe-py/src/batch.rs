//! Many games, stepped at once.

use numpy::{Ix1, Ix2, Ix4, PyArray1, PyArrayMethods};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};
use tictactoe_games::learning::{self, ActionError, Editable};
use tictactoe_games::{Mark, Variant};

use crate::arguments::{self, whole, wrong_type};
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
    pub games: Box<dyn learning::Batch>,
    pub variant: Variant,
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
    /// the next one's empty board, unless `restart` is false. A game for which `where` is false is
    /// left alone. If it raises, no game has changed.
    #[pyo3(signature = (actions, *, r#where=None, restart=true))]
    fn step<'py>(
        &mut self,
        actions: &Bound<'py, PyAny>,
        r#where: Option<&Bound<'py, PyAny>>,
        restart: bool,
    ) -> PyResult<Stepped<'py>> {
        let py = actions.py();
        let actions = arrays::read::<i64>("actions", actions, b"iu", &[Some(self.count)])?;
        let (actions, rewards, endings) =
            (actions.as_slice()?, zeros(py, self.count)?, zeros(py, self.count)?);
        let picked = r#where
            .map(|it| arrays::read::<bool>("where", it, b"b", &[Some(self.count)]))
            .transpose()?;
        let stepped = {
            let (mut rewards, mut endings) = (rewards.readwrite(), endings.readwrite());
            let (rewards, endings) = (rewards.as_slice_mut()?, endings.as_slice_mut()?);
            match picked.as_ref().map(|it| it.as_slice()).transpose()? {
                None if restart => self.games.step(actions, rewards, endings),
                picked => self.editable()?.step_some(actions, picked, restart, rewards, endings),
            }
        };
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

    /// A copy of one game, or for an array of indices a new batch of those games.
    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let (py, places) = (index.py(), self.places(index)?);
        match self.games.game(places[0]).filter(|_| is_scalar(index)) {
            Some(game) => Ok(Bound::new(py, Game::from(game))?.into_any()),
            None => Ok(Bound::new(py, self.gather(&places)?)?.into_any()),
        }
    }

    /// Replaces the games at these indices: all by one `Game` or position, or each by its own.
    fn __setitem__(
        this: &Bound<'_, Self>,
        index: &Bound<'_, PyAny>,
        value: &Bound<'_, PyAny>,
    ) -> PyResult<()> {
        let (places, variant) = (this.try_borrow()?.places(index)?, this.try_borrow()?.variant);
        let games = games_in(value, variant, places.len())?;
        let mut batch = this.try_borrow_mut()?;
        let batch = batch.editable()?;
        places
            .into_iter()
            .zip(games.iter().cycle())
            .for_each(|(place, game)| batch.set(place, game));
        Ok(())
    }

    /// What `Game.key` gives for each game.
    #[pyo3(signature = (*, canonical=false))]
    fn keys<'py>(&self, py: Python<'py>, canonical: bool) -> Vec<Bound<'py, PyBytes>> {
        let symmetries = crate::game::symmetries_of(self.variant, canonical);
        let games = (0..).map_while(|index| self.games.position(index));
        games.map(|game| PyBytes::new(py, &learning::key(&game.board(), &symmetries))).collect()
    }

    /// A batch that is the same now, and then goes its own way.
    fn copy(&self) -> PyResult<Self> {
        self.gather(&Vec::from_iter(0..self.count))
    }

    fn __copy__(&self) -> PyResult<Self> {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.copy()
    }

    fn __getnewargs__(&self) -> (String, usize) {
        (self.variant.to_string(), self.count)
    }

    /// A pickle is the constructor's arguments and a list of `Game`s, so it opens for as long as they do.
    fn __getstate__(&self) -> Vec<Game> {
        (0..).map_while(|index| self.games.game(index)).map(Game::from).collect()
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: &Bound<'_, PyAny>) -> PyResult<()> {
        let (games, batch) = (games_in(state, self.variant, self.count)?, self.editable()?);
        games.iter().enumerate().for_each(|(place, game)| batch.set(place, game));
        Ok(())
    }

    fn __repr__(&self) -> String {
        format!("Batch('{}', {})", self.variant, self.count)
    }
}

impl Batch {
    fn editable(&mut self) -> PyResult<&mut dyn Editable> {
        if let Some(copy) = self.games.editable_copy() {
            self.games = copy.map_err(refused)?;
        }
        self.games.as_editable().ok_or_else(|| invalid("this batch cannot be edited"))
    }

    fn gather(&self, places: &[usize]) -> PyResult<Self> {
        Ok(Self {
            games: self.games.gather(places).map_err(refused)?,
            count: places.len(),
            ..*self
        })
    }

    /// The places that an index names, or an array of them. One below 0 counts from the end.
    fn places(&self, index: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let numbers = match is_scalar(index) {
            true => vec![index.extract::<i64>()?],
            false => arrays::read::<i64>("the indices", index, b"iu", &[None])?.to_vec()?,
        };
        if !(1..=MAX_GAMES).contains(&(numbers.len() as u64)) {
            return Err(invalid(format_args!("there must be 1 to {MAX_GAMES} indices")));
        }
        let place = |number: i64| {
            let place =
                usize::try_from(if number < 0 { number + self.count as i64 } else { number });
            place
                .ok()
                .filter(|&it| it < self.count)
                .ok_or_else(|| PyIndexError::new_err(format!("the batch has no game {number}")))
        };
        numbers.into_iter().map(place).collect()
    }
}

fn is_scalar(index: &Bound<'_, PyAny>) -> bool {
    index.len().is_err()
}

/// One game of `variant` for all of `count` places, or one for each.
fn games_in(
    value: &Bound<'_, PyAny>,
    variant: Variant,
    count: usize,
) -> PyResult<Vec<tictactoe_games::Game>> {
    let one = |value: &Bound<'_, PyAny>| match (value.cast::<Game>(), value.extract()) {
        (Ok(game), _) => Ok(game.try_borrow()?.0.clone()),
        (_, Ok(text)) => arguments::read(value.py(), variant, text),
        _ => Err(wrong_type("each game", "a Game or a position", value)),
    };
    let mut games = Vec::new();
    if value.is_instance_of::<Game>() || value.is_instance_of::<PyString>() {
        games.push(one(value)?);
    } else if value.len()? != count {
        return Err(invalid(format_args!("there are {count} places, and {} games", value.len()?)));
    } else {
        games.try_reserve_exact(count).map_err(|_| refused(tictactoe_games::Error::Memory))?;
        match value.extract::<PyRef<'_, Batch>>() {
            Ok(batch) => games.extend((0..).map_while(|index| batch.games.game(index))),
            Err(_) => value
                .try_iter()?
                .take(count)
                .try_for_each(|item| one(&item?).map(|it| games.push(it)))?,
        }
    }
    match games.iter().map(tictactoe_games::Game::variant).find(|it| !it.is_same_game(&variant)) {
        Some(other) => Err(invalid(format_args!("this is a batch of {variant}, not of {other}"))),
        None => Ok(games),
    }
}
