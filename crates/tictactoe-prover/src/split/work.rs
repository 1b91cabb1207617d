//! Running one job.

use std::cell::Cell;
use std::path::Path;

use tictactoe_core::prover::with_team;

use super::files::{self, Held, Job};
use crate::Error;
use crate::encode::Encoder;
use crate::grid::Grid;
use crate::hold::{HoldProver, Position};
use crate::shared::Shared;
use crate::stages::Stages;

/// How a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It has a result.
    Done,
    /// Its search passed the limit on nodes, or it was stopped.
    Unfinished,
}

/// Runs the job in the file `path`, with a table of `bytes`, and writes its result beside it.
///
/// The search may take `nodes`. Building the strategy then takes many times as long, and only
/// `stop`, which is told the nodes so far, cuts that short.
///
/// # Errors
/// If a file cannot be read or written, or the system cannot give the memory.
pub fn run_job(
    path: &Path,
    bytes: usize,
    nodes: u64,
    stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Ending, Error> {
    let job = Job::read(path)?;
    if job.verdict(path)?.is_some() {
        return Ok(Ending::Done);
    }
    files::count_try(path)?;
    let (board, grid, shared) =
        (&job.board, &Grid::new(job.board.shape()), &Shared::new(1, bytes, u64::MAX)?);
    let poll = &mut || stop(shared.nodes());
    let result = Stages { board, grid, shared, poll }.race(1, || {
        let (limit, mut poll) = (Cell::new(nodes), shared.poller());
        let mut poll = |count| poll(count) || count > limit.get();
        Ok(with_team(board, &mut [], Some(shared), &mut poll, |search| {
            let at = Position::of(grid, board, board.turn(), job.only_blocks);
            let (marks, spare) = (at.marks(grid, false), grid.places(job.spare));
            if search.as_oracle().defence(marks, job.only_blocks, spare).is_none() {
                return (!search.is_stopped()).then_some(None);
            }
            limit.set(u64::MAX);
            let (plan, zone) =
                HoldProver::new(grid, &shared.steps, search.as_oracle()).defend(at, job.spare)?;
            let mut encoder = Encoder::new(grid.shape);
            encoder.add(&plan.step);
            Some(Some((Held { zone, cell: plan.cell, steps: encoder.order.len() }, encoder.bytes)))
        }))
    })?;
    match result {
        Some(held) => job.finish(path, held).map(|()| Ending::Done),
        None => files::count_try(path).map(|()| Ending::Unfinished),
    }
}
