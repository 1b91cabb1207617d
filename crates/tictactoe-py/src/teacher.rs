//! Exact answers as arrays: the values of many positions, and the grades of a 3×3 policy.

use std::sync::atomic::Ordering::Relaxed;

use numpy::{Ix1, Ix2, Ix4, PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use tictactoe_games::learning::{self, Policy, open_positions};
use tictactoe_games::{Bot, Game, Solver, Value, Variant};

use crate::arguments::parse;
use crate::arrays::{self, Array, Shapes};
use crate::batch::Batch;
use crate::game::variant_named;
use crate::output::{invalid, refused, result};
use crate::search;

/// The proved value of many positions and of each of their actions, and the best actions.
///
/// Each observation is as its side to move sees it. The limits are for each position.
#[pyfunction]
#[pyo3(signature = (game, observations, **limits))]
pub fn analyze_batch<'py>(
    game: &str,
    observations: &Bound<'py, PyAny>,
    limits: Option<&Bound<'_, PyDict>>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, variant) = (observations.py(), variant_named(game)?);
    let (shapes, limits) = (Shapes::of(variant), search::limits(limits)?.or_default_time());
    let shape = [None, Some(shapes.rows), Some(shapes.columns), Some(shapes.planes)];
    let planes = arrays::read::<i8>("observations", observations, b"biuf", &shape)?;
    let boards =
        planes.as_slice()?.chunks_exact(shapes.flags()).enumerate().map(|(index, planes)| {
            let board = learning::board_of(variant, planes);
            board.map_err(|cause| invalid(format_args!("observations[{index}]: {cause}")))
        });
    let boards = boards.collect::<PyResult<Vec<_>>>()?;

    let shape = [boards.len(), shapes.actions];
    let mut values = Vec::with_capacity(boards.len());
    let mut are_complete = Vec::with_capacity(boards.len());
    let mut action_values = vec![f32::NAN; boards.len() * shapes.actions];
    let mut best = vec![false; action_values.len()];
    let analysed = search::run_apart(py, limits, |limits, is_interrupted| {
        let mut solver = Solver::new();
        for (index, &board) in
            boards.iter().enumerate().take_while(|_| !is_interrupted.load(Relaxed))
        {
            let analysis = solver.analyze(&Game::new(board), limits)?;
            let ending = board.outcome().map(|outcome| outcome.value_for(board.turn()));
            values.push(number(ending.or(analysis.verdict.value)));
            are_complete.push(analysis.is_best_complete);
            let place = |mv| index * shapes.actions + learning::action_of(mv);
            analysis.best.iter().for_each(|&mv| best[place(mv)] = true);
            for known in &analysis.moves {
                action_values[place(known.mv)] = number(known.verdict.value);
            }
        }
        Ok(())
    });
    analysed?.map_err(refused)?;
    let fields = (
        PyArray1::from_vec(py, values),
        PyArray1::from_vec(py, best).reshape(shape)?,
        PyArray1::from_vec(py, action_values).reshape(shape)?,
        PyArray1::from_vec(py, are_complete),
    );
    result(py, "BatchAnalysis", fields)
}

/// The engine's chance for the side to move in each game of five in a row, and its best action.
///
/// They are NaN and -1 where a game is over. The limits are for each game, and `threads` share them out.
#[pyfunction]
#[pyo3(signature = (batch, **limits))]
pub fn estimate_batch<'py>(
    batch: PyRef<'py, Batch>,
    limits: Option<&Bound<'_, PyDict>>,
) -> PyResult<(Array<'py, f32, Ix1>, Array<'py, i64, Ix1>)> {
    if !batch.variant.is_five_in_a_row() {
        return Err(invalid("the engine plays only five in a row"));
    }
    let (py, games, limits) =
        (batch.py(), &*batch.games, search::limits(limits)?.or_default_time());
    let estimates = search::run_apart(py, limits, |limits, _| learning::estimate(games, limits))?
        .map_err(refused)?;
    let chances = estimates.iter().map(|it| it.map_or(f32::NAN, |(_, chance)| chance as f32));
    let actions =
        estimates.iter().map(|it| it.map_or(learning::NO_ACTION, |(action, _)| action as i64));
    Ok((PyArray1::from_iter(py, chances), PyArray1::from_iter(py, actions)))
}

/// The observations and masks of the 4,520 positions that a 3×3 policy can meet, in a fixed order.
#[pyfunction]
pub fn positions(py: Python<'_>) -> PyResult<(Array<'_, i8, Ix4>, Array<'_, bool, Ix2>)> {
    let shapes = Shapes::of(Default::default());
    shapes.observe(py, open_positions().count(), |planes, masks| {
        let rows =
            planes.chunks_exact_mut(shapes.flags()).zip(masks.chunks_exact_mut(shapes.actions));
        for (board, (planes, mask)) in open_positions().zip(rows) {
            learning::observe(&Game::new(board.into()), board.turn(), planes, mask);
        }
    })
}

/// The exact odds of a game of 3×3 between two levels or policies.
#[pyfunction]
pub fn odds<'py>(x: &Bound<'py, PyAny>, o: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let [x_wins, draw, o_wins] = read_policy(x)?.odds_against(&read_policy(o)?);
    result(x.py(), "Odds", (x_wins, draw, o_wins))
}

/// What a best response expects against a 3×3 level or policy, averaged over both sides.
///
/// A win counts 1 and a loss -1, so it is 0 just for a policy that cannot be beaten.
#[pyfunction]
pub fn exploitability(policy: &Bound<'_, PyAny>) -> PyResult<f64> {
    read_policy(policy).map(|policy| policy.exploitability())
}

/// A level's name, weights for [`positions`], or a function from those positions to their weights.
fn read_policy(policy: &Bound<'_, PyAny>) -> PyResult<Policy> {
    if policy.is_instance_of::<crate::bot::Bot>() {
        return Err(crate::arguments::wrong_type("a policy", "a level's name or weights", policy));
    } else if let Ok(level) = policy.extract() {
        let level = parse("level", level)?;
        Bot::for_game(Variant::default(), level, 0).map_err(refused)?;
        return Ok(Policy::of_level(level));
    }
    let weights =
        if policy.is_callable() { &policy.call1(positions(policy.py())?)? } else { policy };
    let shape = [Some(open_positions().count()), Some(9)];
    let weights = arrays::read::<f64>("a policy's weights", weights, b"biuf", &shape)?;
    Policy::from_weights(weights.as_slice()?.as_chunks().0).map_err(invalid)
}

/// 1, 0 or -1, or NaN for what is not proved.
fn number(value: Option<Value>) -> f32 {
    value.map_or(f32::NAN, |value| f32::from(value as u8) - f32::from(Value::Draw as u8))
}
