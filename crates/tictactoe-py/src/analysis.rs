//! Proofs, estimates and reviews of one position or game.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use tictactoe_games::{Error, Game, Limits, Reason, Reasons, Solver, Value, Verdict};

use crate::arguments::whole;
use crate::output::{mark_name, names, outcome_name, refused, result};
use crate::search;

type Object<'py> = Bound<'py, PyAny>;

/// A position's value and best moves, with the value of each move and the reasons for it.
#[pyfunction]
#[pyo3(signature = (position, **limits))]
pub fn analyze<'py>(
    position: &Object<'py>,
    limits: Option<&Bound<'_, PyDict>>,
) -> PyResult<Object<'py>> {
    let (py, limits) = (position.py(), search::limits(limits)?.or_default_time());
    let (game, analysis) = ask(position, limits, Solver::analyze)?;
    let moves = analysis.moves.iter().map(|it| {
        let (name, verdict) = (it.mv.to_string(), it.verdict);
        result(py, "MoveAnalysis", (name, verdict.name(), verdict.plies, list(it.reasons), it.rank))
    });
    let (verdict, moves) = (analysis.verdict, moves.collect::<PyResult<Vec<_>>>()?);
    result(
        py,
        "Analysis",
        (
            value(&game, verdict),
            verdict.plies,
            names(&analysis.best),
            moves,
            analysis.is_best_complete,
        ),
    )
}

/// Only the value and one move that keeps it, which on a large board is much faster than `analyze`.
#[pyfunction]
#[pyo3(signature = (position, **limits))]
pub fn solve<'py>(
    position: &Object<'py>,
    limits: Option<&Bound<'_, PyDict>>,
) -> PyResult<Object<'py>> {
    let (game, found) = ask(position, search::limits(limits)?.or_default_time(), Solver::solve)?;
    let mv = found.best_move.map(|mv| mv.to_string());
    result(position.py(), "Solution", (value(&game, found.verdict), mv, found.nodes))
}

/// The engine's best moves in five in a row, best first. They are opinions, and never proofs.
///
/// There are none in other games, once the game is over, and with a limit of 0.
#[pyfunction]
#[pyo3(signature = (position, *, lines=None, **limits))]
pub fn estimate<'py>(
    position: &Object<'py>,
    lines: Option<&Object<'py>>,
    limits: Option<&Bound<'_, PyDict>>,
) -> PyResult<Option<Object<'py>>> {
    let (py, limits) = (position.py(), search::limits(limits)?.or_default_time());
    let lines = lines.map_or(Ok(1), |lines| whole("lines", lines, 1..=400))? as usize;
    let (_, found) =
        ask(position, limits, |solver, game, limits| solver.estimate(game, lines, limits))?;
    let Some(found) = found else { return Ok(None) };
    let fields = |line: &tictactoe_games::Line| {
        (line.mv.to_string(), line.win_chance, names(&line.variation))
    };
    let lines = [&found.best].into_iter().chain(&found.others);
    let lines = lines.map(|line| result(py, "Line", fields(line))).collect::<PyResult<Vec<_>>>()?;
    let (mv, win_chance, variation) = fields(&found.best);
    result(py, "Estimate", (mv, win_chance, variation, found.depth, lines)).map(Some)
}

/// Goes over each move of a game, and finds where it was decided.
///
/// The limits are for the whole game. With none, one game gets one review on every machine.
#[pyfunction]
#[pyo3(signature = (game, **limits))]
pub fn review<'py>(
    game: &Bound<'py, crate::game::Game>,
    limits: Option<&Bound<'_, PyDict>>,
) -> PyResult<Object<'py>> {
    let (py, limits) = (game.py(), search::limits(limits)?);
    let (_, review) =
        ask(game, limits, |solver, game, limits| solver.review(game, limits, &mut |_, _| ()))?;
    let moves = review.moves.iter().map(|it| {
        let fields = (
            it.mv.to_string(),
            mark_name(it.mark),
            it.before.map_or("unknown", Value::name),
            it.verdict.name(),
            it.verdict.plies,
            list(it.reasons),
            it.win_chance,
            names(&it.better),
            it.is_better_proved,
            names(&it.better_line),
            names(&it.threat),
        );
        result(py, "MoveReview", fields)
    });
    let fields = (
        review.outcome.map(outcome_name),
        review.turning_point.map(|point| point.number),
        review.turning_point.is_some_and(|point| point.is_proved),
        moves.collect::<PyResult<Vec<_>>>()?,
    );
    result(py, "Review", fields)
}

fn ask<T: Send>(
    position: &Object<'_>,
    limits: Limits<'static>,
    work: impl FnOnce(&mut Solver, &Game, Limits<'_>) -> Result<T, Error> + Send,
) -> PyResult<(Game, T)> {
    let game = crate::game::position(position)?;
    let found = search::run(position.py(), game.variant(), limits, |limits| {
        work(&mut Solver::new(), &game, limits)
    })?;
    Ok((game, found.map_err(refused)?))
}

/// A finished game has no value.
fn value(game: &Game, verdict: Verdict) -> Option<&'static str> {
    game.outcome().is_none().then(|| verdict.name())
}

fn list(reasons: Reasons) -> Vec<&'static str> {
    reasons.iter().map(Reason::name).collect()
}
