//! Results and exceptions, whose classes are written in Python.

use std::fmt::Display;

use pyo3::call::PyCallArgs;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use tictactoe_games::{Error, Mark, Move, Outcome};

pyo3::import_exception!(tictactoe._results, IllegalMoveError);

/// An instance of a class of `_results.py`, from its fields in order.
pub fn result<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("tictactoe._results")?.getattr(class)?.call1(fields)
}

pub fn names(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

pub fn mark_name(mark: Mark) -> &'static str {
    if mark == Mark::X { "X" } else { "O" }
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    outcome.winner().map_or("draw", mark_name)
}

pub fn invalid(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

pub fn illegal(message: impl Display) -> PyErr {
    IllegalMoveError::new_err(message.to_string())
}

pub fn refused(error: Error) -> PyErr {
    if error == Error::Memory { PyMemoryError::new_err(error.to_string()) } else { invalid(error) }
}
