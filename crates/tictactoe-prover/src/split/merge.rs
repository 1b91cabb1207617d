//! Joining the results into one certificate. A step refers to others by how far back they lie, so
//! a job's steps are copied as they are.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use tictactoe_core::Value;
use tictactoe_core::mnk::Board;

use super::tree::{Plan, Step};
use crate::Error;
use crate::encode::Encoder;
use crate::grid::Cell;

pub fn certificate(
    board: &Board,
    folder: &Path,
    mover: &Plan,
    waiter: &Step,
) -> Result<Vec<u8>, Error> {
    let mut merger = Merger {
        folder,
        encoder: Encoder::new(board.shape()),
        count: 0,
        copied: FxHashMap::default(),
    };
    let ((cell, mover), waiter) = (merger.plan(mover)?, merger.step(waiter)?);
    merger.encoder.cell(cell);
    merger.refer_to(mover);
    merger.refer_to(waiter);
    Ok(merger.encoder.seal(board, Value::Draw, merger.count))
}

/// Steps are numbered from 1, and 0 is the end.
struct Merger<'a> {
    folder: &'a Path,
    encoder: Encoder,
    count: usize,
    /// The last step of each job so far.
    copied: FxHashMap<PathBuf, usize>,
}

impl Merger<'_> {
    /// Writes the steps of `plan`, and gives its cell and its step.
    fn plan(&mut self, plan: &Plan) -> Result<(Cell, usize), Error> {
        let (job, held) = match plan {
            Plan::Split(cell, step) => return Ok((*cell, self.step(step)?)),
            Plan::Job(_, held) if held.steps == 0 => return Ok((held.cell, 0)),
            Plan::Job(job, held) => (job, held),
        };
        let path = job.path_in(self.folder);
        if !self.copied.contains_key(&path) {
            job.copy_steps(&path, &mut self.encoder.bytes)?;
            if self.encoder.bytes.len() > tictactoe_checker::MAX_BYTES {
                return Err(Error::TooLarge);
            }
            self.count += held.steps;
        }
        Ok((held.cell, *self.copied.entry(path).or_insert(self.count)))
    }

    fn step(&mut self, Step { only_blocks, replies }: &Step) -> Result<usize, Error> {
        let plans =
            replies.iter().map(|(_, plan)| self.plan(plan)).collect::<Result<Vec<_>, _>>()?;
        self.encoder.hold(only_blocks.then_some(&[]), replies.len());
        for (&(attack, _), (cell, step)) in replies.iter().zip(plans) {
            self.encoder.cell(attack);
            self.encoder.cell(cell);
            self.refer_to(step);
        }
        self.count += 1;
        Ok(self.count)
    }

    /// Writes a reference from the step after the last.
    fn refer_to(&mut self, step: usize) {
        self.encoder.number(if step == 0 { 0 } else { self.count + 1 - step });
    }
}
