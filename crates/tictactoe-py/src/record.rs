//! Game records: read, changed and written.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use tictactoe_games::{Mark, Outcome, PlayError};
use tictactoe_reader::{
    EditError, FileError, GameResult, Reading, RecordFormat, RecordReader, quote,
};

use crate::arguments::{parse, warn};
use crate::game::{Game, variant_named};
use crate::output::{illegal, invalid, outcome_name};

/// A game with its players, date, result, comments and variations.
///
/// It is a tree of nodes, each known by its number. Node 0 is the start. A node's first child goes
/// on with its line, and any others are variations.
#[derive(Clone, Debug, PartialEq)]
#[pyclass(module = "tictactoe", eq)]
pub struct Record(tictactoe_reader::Record);

#[pymethods]
impl Record {
    #[new]
    fn new(game: PyRef<'_, Game>) -> Self {
        Self(tictactoe_reader::Record::new(&game.0))
    }

    /// The main line, as far as it can be played.
    #[getter]
    fn game(&self) -> Game {
        self.0.game().into()
    }

    /// The name of the player of "X", who is black, or of "O".
    fn player(&self, mark: &str) -> PyResult<Option<String>> {
        Ok(self.0.player(parse("mark", mark)?))
    }

    /// Names a player. Here and in each other setter, empty text removes it.
    fn set_player(&mut self, mark: &str, name: &str) -> PyResult<()> {
        parse("mark", mark).map(|mark| self.0.set_player(mark, name))
    }

    /// When it was played, as the record has it.
    #[getter]
    fn date(&self) -> Option<String> {
        self.0.date()
    }

    /// Says when it was played.
    fn set_date(&mut self, date: &str) {
        self.0.set_date(date);
    }

    /// "X", "O" or "draw", on the board or off it.
    #[getter]
    fn result(&self) -> Option<&'static str> {
        self.0.result().map(|result| outcome_name(result.outcome))
    }

    /// What ended the game, such as "resignation".
    #[getter]
    fn ending(&self) -> Option<&'static str> {
        self.0.result().map(|result| result.ending.name())
    }

    /// States the result of a game that did not end on the board.
    #[pyo3(signature = (result, ending="unstated"))]
    fn set_result(&mut self, result: Option<&str>, ending: &str) -> PyResult<()> {
        let outcome = |name| {
            if name == "draw" {
                Ok(Outcome::Draw)
            } else {
                parse::<Mark>("result", name).map(Outcome::Win)
            }
        };
        let (outcome, ending) = (result.map(outcome).transpose()?, parse("ending", ending)?);
        self.0.set_result(outcome.map(|outcome| GameResult { outcome, ending }));
        Ok(())
    }

    /// Node 0, its first child, and so on.
    #[getter]
    fn main_line(&self) -> Vec<usize> {
        self.0.main_line()
    }

    /// The nodes that follow this one.
    fn children(&self, node: usize) -> Vec<usize> {
        self.0.children(node).to_vec()
    }

    /// A node's move, if it has one.
    fn move_at(&self, node: usize) -> Option<String> {
        self.0.move_at(node).map(|mv| mv.to_string())
    }

    /// The game that leads to a node.
    fn game_at(&self, node: usize) -> PyResult<Game> {
        self.0.game_at(node).map(Game::from).map_err(refusal)
    }

    /// The comment on a node.
    fn comment(&self, node: usize) -> Option<String> {
        self.0.comment(node)
    }

    /// Replaces the comment on a node.
    fn set_comment(&mut self, node: usize, text: &str) -> PyResult<()> {
        self.0.set_comment(node, text).map_err(refusal)
    }

    /// The values of any of SGF's properties, such as "EV" on node 0 for the event.
    fn values(&self, node: usize, name: &str) -> Vec<String> {
        self.0.values(node, name)
    }

    /// Gives the child of `node` that has this move, and adds it as the last if there is none.
    fn add_move(&mut self, node: usize, r#move: &str) -> PyResult<usize> {
        let mv = self.0.variant().parse_move(r#move);
        let mv = mv.map_err(|why| invalid(format_args!("{}: {why}", quote(r#move))))?;
        self.0.add_move(node, mv).map_err(refusal)
    }

    /// Its text as "sgf", "psq" or "moves". A warning says what the format cannot hold.
    #[pyo3(signature = (format="sgf"))]
    fn write(&self, py: Python<'_>, format: &str) -> PyResult<String> {
        let format: RecordFormat = parse("format", format)?;
        let (text, left_out) = (self.0.write(format).map_err(invalid)?, self.0.left_out(format));
        if !left_out.is_empty() {
            warn(
                py,
                format_args!("left out, since only SGF holds everything: {}", left_out.join(", ")),
            )?;
        }
        Ok(text)
    }

    fn __repr__(&self) -> String {
        format!("<Record of {}, with {} moves>", self.0.variant(), self.0.game().moves().len())
    }
}

fn refusal(error: EditError) -> PyErr {
    match error {
        EditError::Illegal(cause) if cause != PlayError::OffBoard => illegal(cause),
        _ => invalid(error),
    }
}

/// The games of a file, which a thread reads a little ahead.
#[derive(Debug)]
#[pyclass(module = "tictactoe", frozen)]
struct Records(Mutex<Receiver<Result<Reading, FileError>>>);

#[pymethods]
impl Records {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Record>> {
        match py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).recv()) {
            Err(_) => Ok(None),
            Ok(Err(error)) => Err(invalid(match error.line() {
                Some(line) => format!("line {line}: {error}"),
                None => error.to_string(),
            })),
            Ok(Ok(Reading { line, record, notes, .. })) => {
                notes.iter().try_for_each(|note| warn(py, format_args!("line {line}: {note}")))?;
                Ok(Some(Record(record)))
            }
        }
    }
}

/// Each game in a file, which is given by its path or as its bytes.
///
/// With no `game`, each is of the one that it names. A damaged game raises `ValueError`, after which
/// the iterator goes on with the next.
#[pyfunction]
#[pyo3(signature = (file, *, game=None, rows="top"))]
pub fn read_records<'py>(
    file: &Bound<'py, PyAny>,
    game: Option<&str>,
    rows: &str,
) -> PyResult<Bound<'py, PyAny>> {
    let reader = game
        .map(variant_named)
        .transpose()?
        .into_iter()
        .fold(RecordReader::new(), RecordReader::game);
    let reader = reader.rows(parse("rows", rows)?);
    let input: Box<dyn Read + Send> = match file.cast::<PyBytes>() {
        Ok(bytes) => Box::new(Cursor::new(bytes.as_bytes().to_vec())),
        Err(_) => {
            let path: PathBuf = file.extract()?;
            let named = |error: io::Error| {
                io::Error::new(error.kind(), format!("{}: {error}", quote(&path.to_string_lossy())))
            };
            Box::new(File::open(&path).map_err(named)?)
        }
    };
    let (sender, receiver) = mpsc::sync_channel(16);
    std::thread::Builder::new()
        .spawn(move || reader.read(input).try_for_each(|game| sender.send(game).ok()))?;
    Ok(Bound::new(file.py(), Records(receiver.into()))?.into_any())
}
