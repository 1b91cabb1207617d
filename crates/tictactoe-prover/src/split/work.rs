//! Running one job.

use std::cell::Cell;
use std::path::Path;
use std::sync::Mutex;

use tictactoe_core::prover::{AnyWidth, LineSearch, with_width};

use super::files::{self, Held, Job};
use crate::Error;
use crate::grid::Grid;
use crate::hold::{Draft, HoldProver, Numbering};
use crate::shared::{Shared, lock};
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
/// The search may take `nodes`. Building the strategy then takes a few times as long, and only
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
        return job.steps(path).map(|_| Ending::Done);
    }
    let (board, grid, shared) =
        (&job.board, &Grid::new(job.board.shape()), &Shared::new(1, bytes, u64::MAX)?);
    // A job that cannot begin is no try, since splitting it would not help.
    files::count_try(path)?;
    let poll = &mut || stop(shared.nodes());
    let result = Stages { board, grid, shared, poll }.race(1, || {
        Ok(with_width(board, &mut [], None, &mut |_| false, Work { job: &job, shared, nodes }))
    })?;
    match result {
        Some(held) => job.finish(path, held).map(|()| Ending::Done),
        None => files::count_try(path).map(|()| Ending::Unfinished),
    }
}

struct Work<'a> {
    job: &'a Job,
    shared: &'a Shared,
    nodes: u64,
}

/// How the side to move holds, with the bytes of its steps, if it does.
type Verdict = Option<(Held, Vec<u8>)>;

impl AnyWidth<Option<Verdict>> for Work<'_> {
    fn run<const C: usize, const L: usize>(
        self,
        LineSearch { layout, .. }: LineSearch<'_, C, L>,
    ) -> Option<Verdict> {
        let Self { job, shared, nodes } = self;
        let (numbering, node) =
            (Numbering { shape: job.board.shape(), layout }, layout.start.swapped());
        let node = if job.only_blocks { node.without_defender() } else { node };
        let (draft, spare) = (&Mutex::new(Draft::new(numbering)), numbering.in_search(job.spare));
        let (limit, mut poll) = (Cell::new(nodes), shared.poller());
        let stop = &mut |count| poll(count) || count > limit.get();
        let mut prover = HoldProver::new(numbering, shared, draft, stop);
        if prover.search_defence(&node, spare, &mut |_| ()).is_none() {
            return (!prover.search.budget.is_stopped()).then_some(None);
        }
        limit.set(u64::MAX);
        let (cell, hold) = prover.defend(&node, spare)?;
        let writer = &mut lock(draft).writer;
        debug_assert_eq!(hold.step, writer.count, "one thread writes the first step last");
        let held = Held { zone: numbering.set(hold.zone), cell, steps: writer.count };
        Some(Some((held, std::mem::take(&mut writer.bytes))))
    }
}
