//! One game, by names of moves or by actions.

use numpy::{Ix1, Ix2, Ix3, PyArray1, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyString, PyTuple};
use tictactoe_games::learning::{self, ActionError};
use tictactoe_games::{Board, Mark, Move, MoveError, Rows, Save, Variant};
use tictactoe_reader::quote;

use crate::arguments::{self, parse, wrong_type};
use crate::arrays::{Array, Shapes, zeros};
use crate::output::{illegal, invalid, mark_name, names, outcome_name, result};

/// A game in progress, with its moves and undo.
///
/// It begins at `position`, or on the empty board with `first` to move, and then plays `moves`.
/// With `rows="bottom"`, the names of cells count rows from the bottom.
#[derive(Clone, Debug)]
#[pyclass(module = "tictactoe", eq)]
pub struct Game(pub tictactoe_games::Game, Shapes);

impl From<tictactoe_games::Game> for Game {
    fn from(game: tictactoe_games::Game) -> Self {
        let shapes = Shapes::of(game.variant());
        Self(game, shapes)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (game=None, *, position=None, first=None, moves=None, rows="top", start=None))]
    fn new(
        py: Python<'_>,
        game: Option<&str>,
        position: Option<&str>,
        first: Option<&str>,
        moves: Option<&Bound<'_, PyAny>>,
        rows: &str,
        start: Option<&str>,
    ) -> PyResult<Self> {
        let rows = parse("rows", rows)?;
        let variant = game.map_or(Ok(Variant::default()), variant_named)?.with_rows(rows);
        let begun = match (position, first, start) {
            (None, first, None) => {
                let first = first.map_or(Ok(Mark::X), |first| parse("first", first))?;
                tictactoe_games::Game::new(Board::starting_with(variant, first).map_err(invalid)?)
            }
            (Some(text), None, None) => arguments::read(py, variant, text)?,
            (None, None, Some(start)) => {
                let mut save = Save::default();
                (save.game, save.start) = (game.map(String::from), Some(start.into()));
                tictactoe_games::Game::load(&save).map_err(invalid)?
            }
            _ => return Err(invalid("give only one of position, first and start")),
        };
        let mut game = Self::from(begun.with_rows(rows));
        if let Some(moves) = moves {
            if moves.is_instance_of::<PyString>() {
                return Err(wrong_type("moves", "a list of names", moves));
            }
            for (number, mv) in (1..).zip(moves.try_iter()?) {
                game.play_named(&mv?, &format!("move {number}, "))?;
            }
        }
        Ok(game)
    }

    /// The position now, as plain data.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let (board, variant) = (self.0.board(), self.0.variant());
        let forbidden = PyDict::new(py);
        for (point, reason) in board.forbidden_points().unwrap_or_default() {
            forbidden.set_item(point.to_string(), reason.name())?;
        }
        let fields = (
            variant.to_string(),
            board.to_string(),
            self.1.columns,
            self.1.rows,
            variant.k(),
            names(&Vec::from_iter(variant.cells())),
            Vec::from_iter(board.marks().into_iter().map(|mark| mark.map(mark_name))),
            self.turn(),
            self.outcome(),
            Vec::from_iter(board.winning_lines().iter().map(|line| names(line))),
            forbidden,
            variant.is_five_in_a_row(),
        );
        let small = board.small_boards();
        let relatives = (
            variant.block_side(),
            names(&board.next_to_vanish()),
            Vec::from_iter(small.iter().map(|it| it.outcome.map(outcome_name))),
            Vec::from_iter((0..small.len()).filter(|&index| small[index].is_allowed)),
        );
        let fields = fields.into_pyobject(py)?.add(relatives)?;
        result(py, "Board", fields.cast_into::<PyTuple>()?)
    }

    /// The side to move, or None once the game is over.
    #[getter]
    fn turn(&self) -> Option<&'static str> {
        self.0.outcome().is_none().then(|| mark_name(self.0.turn()))
    }

    /// "X", "O" or "draw", or None while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<&'static str> {
        self.0.outcome().map(outcome_name)
    }

    /// The moves played, first to last.
    #[getter]
    fn moves(&self) -> Vec<String> {
        names(&self.0.moves())
    }

    /// The moves that `play` accepts.
    #[getter]
    fn legal_moves(&self) -> Vec<String> {
        names(&self.0.legal_moves())
    }

    /// Plays a move by its name, such as "5", "h8" or "1-3". If it raises, nothing has changed.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        self.play_named(r#move, "")
    }

    /// Takes back the last move and returns it, or None at the start.
    fn undo(&mut self) -> Option<String> {
        self.0.undo().as_ref().map(Move::to_string)
    }

    /// Takes back every move.
    fn reset(&mut self) {
        self.0 = tictactoe_games::Game::new(self.0.start());
    }

    /// Plays a move by its action, from 0. If it raises, nothing has changed.
    fn step(&mut self, action: &Bound<'_, PyAny>) -> PyResult<()> {
        let mv = self.move_for(action)?;
        self.0.play(mv).map_err(|cause| illegal(format_args!("action {action}: {cause}")))
    }

    /// The observation, as `mark` or else the side to move sees it, and the mask of legal actions.
    #[pyo3(signature = (mark=None))]
    fn observe<'py>(
        &self,
        py: Python<'py>,
        mark: Option<&str>,
    ) -> PyResult<(Array<'py, i8, Ix3>, Array<'py, bool, Ix1>)> {
        let viewer: Mark = mark.map_or(Ok(self.0.turn()), |mark| parse("mark", mark))?;
        let Shapes { rows, columns, planes, actions } = self.1;
        let (planes, mask) = (zeros(py, [rows, columns, planes])?, zeros(py, actions)?);
        learning::observe(
            &self.0,
            viewer,
            planes.readwrite().as_slice_mut()?,
            mask.readwrite().as_slice_mut()?,
        );
        Ok((planes, mask))
    }

    /// The action of the move with this name, legal or not.
    fn action_of(&self, r#move: &str) -> PyResult<usize> {
        let mv = self.0.variant().parse_move(r#move);
        mv.map(learning::action_of).map_err(|why| invalid(format_args!("{}: {why}", quote(r#move))))
    }

    /// The name of an action's move, legal or not.
    fn move_of(&self, action: &Bound<'_, PyAny>) -> PyResult<String> {
        self.move_for(action).map(|mv| mv.to_string())
    }

    /// The marks and the side to move, for a set or a dict. A canonical key is the same for each turn
    /// and flip of the position.
    #[pyo3(signature = (*, canonical=false))]
    fn key<'py>(&self, py: Python<'py>, canonical: bool) -> Bound<'py, PyBytes> {
        PyBytes::new(
            py,
            &learning::key(&self.0.board(), &symmetries_of(self.0.variant(), canonical)),
        )
    }

    /// A game that is the same now, and then goes its own way.
    fn copy(&self) -> Self {
        self.clone()
    }

    /// The save from which `Game(**save)` makes the same game. Its moves count rows from the top.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (save, fields) = (self.0.save(), PyDict::new(py));
        fields.set_item("game", save.game)?;
        fields.set_item("position", save.position)?;
        fields.set_item("moves", save.moves)?;
        Ok(fields)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// A pickle is a call of the constructor, so it opens for as long as that call is promised.
    fn __getnewargs_ex__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
        let fields = self.to_dict(py)?;
        if self.0.variant().rows() == Rows::Bottom {
            fields.set_item("moves", self.moves())?;
            fields.set_item("rows", "bottom")?;
        }
        Ok((PyTuple::empty(py), fields))
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let (_, fields) = self.__getnewargs_ex__(py)?;
        let fields = fields.iter().map(|(name, value)| format!("{name}={value:?}"));
        Ok(format!("Game({})", Vec::from_iter(fields).join(", ")))
    }

    fn __str__<'py>(game: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        game.py().import("tictactoe._drawing")?.call_method1("text", (game,))
    }

    fn _repr_svg_<'py>(game: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        game.py().import("tictactoe._drawing")?.call_method1("svg", (game,))
    }
}

impl Game {
    /// `place` begins the message of an error.
    fn play_named(&mut self, mv: &Bound<'_, PyAny>, place: &str) -> PyResult<()> {
        // On 3×3 the name "5" is action 4, so a number could mean either.
        let advice = "a move is a name, such as \"5\" or \"h8\"; step takes an action's number";
        let name: &str =
            mv.extract().map_err(|_| PyTypeError::new_err(format!("{place}{advice}")))?;
        self.0.play_named(name).map_err(|cause| {
            let message = format!("{place}{}: {cause}", quote(name));
            if matches!(cause, MoveError::Illegal(_)) { illegal(message) } else { invalid(message) }
        })
    }

    fn move_for(&self, action: &Bound<'_, PyAny>) -> PyResult<Move> {
        let number = match action.extract() {
            Ok(number) => number,
            Err(_) if action.hasattr("__index__")? && !action.hasattr("__len__")? => -1,
            Err(_) => return Err(wrong_type("action", "an int", action)),
        };
        let describe = |cause: ActionError| invalid(format_args!("action {action}: {cause}"));
        learning::move_of(&self.0, number).map_err(describe)
    }
}

/// A row of indices for each turn and flip of a game's board, with the identity first.
///
/// `mask[row]` is the image of a mask or a policy. The row's first items do the same for the cells.
#[pyfunction]
pub fn symmetries<'py>(py: Python<'py>, game: &str) -> PyResult<Array<'py, i64, Ix2>> {
    let rows = learning::symmetries(variant_named(game)?);
    PyArray1::from_iter(py, rows.iter().flatten().map(|&it| it as i64))
        .reshape([rows.len(), rows[0].len()])
}

/// All the symmetries, or only the identity.
pub fn symmetries_of(variant: Variant, are_all: bool) -> Vec<Vec<usize>> {
    if are_all {
        learning::symmetries(variant)
    } else {
        vec![Vec::from_iter(0..variant.cells().len())]
    }
}

pub fn variant_named(name: &str) -> PyResult<Variant> {
    parse("game", name).map_err(|error| match Board::parse(Variant::default(), name) {
        Ok(_) => invalid(format_args!("that is a position: write Game(position={name:?})")),
        Err(_) => error,
    })
}

/// A copy of a `Game`, or the 3×3 position in a string.
pub fn position(position: &Bound<'_, PyAny>) -> PyResult<tictactoe_games::Game> {
    if let Ok(game) = position.cast::<Game>() {
        return Ok(game.try_borrow()?.0.clone());
    }
    let text: &str =
        position.extract().map_err(|_| wrong_type("position", "a Game or a str", position))?;
    if text.parse::<Variant>().is_ok() {
        return Err(invalid(format_args!("a str is a 3×3 position: write Game({text:?})")));
    }
    arguments::read(position.py(), Variant::default(), text)
}
