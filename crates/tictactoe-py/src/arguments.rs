//! The arguments that many calls share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use pyo3::exceptions::{PyTypeError, PyUserWarning};
use pyo3::prelude::*;
use pyo3::types::PyBool;
use tictactoe_games::{Board, Variant};
use tictactoe_reader::{Options, Reader, quote};

use crate::output::invalid;

/// The longest text of a position.
const MAX_TEXT: usize = 1 << 16;

/// Reads the argument called `name`.
pub fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|error| invalid(format_args!("{name} {}: {error}", quote(text))))
}

/// An `int`, or a NumPy integer, within `range`.
pub fn whole(name: &str, number: &Bound<'_, PyAny>, range: RangeInclusive<u64>) -> PyResult<u64> {
    if number.is_instance_of::<PyBool>() || !number.hasattr("__index__")? {
        return Err(wrong_type(name, "an int", number));
    }
    let (least, most) = (range.start(), range.end());
    let value = number.extract().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| invalid(format_args!("{name} must be from {least} to {most}")))
}

pub fn wrong_type(name: &str, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(class) => PyTypeError::new_err(format!("{name} must be {expected}, not {class}")),
        Err(error) => error,
    }
}

/// A position or a game record, in any form that the reader knows. What that passes over becomes a
/// warning.
pub fn read(py: Python<'_>, variant: Variant, text: &str) -> PyResult<tictactoe_games::Game> {
    if text.len() > MAX_TEXT {
        return Err(invalid(format_args!("a position has at most {MAX_TEXT} bytes")));
    } else if let Ok(board) = Board::parse(variant, text) {
        return Ok(tictactoe_games::Game::new(board));
    }
    let found = Reader::new(variant, Options::default()).pasted(text).map_err(invalid)?;
    found.notes.iter().try_for_each(|note| warn(py, note))?;
    Ok(found.game)
}

pub fn warn(py: Python<'_>, message: impl Display) -> PyResult<()> {
    let warning = (message.to_string(), py.get_type::<PyUserWarning>());
    py.import("warnings")?.call_method1("warn", warning).map(drop)
}
