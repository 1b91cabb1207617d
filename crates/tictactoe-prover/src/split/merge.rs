//! Joining the results into one certificate. A step refers to others by how far back they lie, so
//! a job's steps are copied as they are.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use tictactoe_core::Value;
use tictactoe_core::mnk::Board;

use super::tree::{Plan, Step};
use crate::Error;
use crate::grid::Cell;
use crate::writer::{END, Reply, StepId, Writer};

pub fn certificate(
    board: &Board,
    folder: &Path,
    mover: &Plan,
    waiter: &Step,
) -> Result<Vec<u8>, Error> {
    let mut merger =
        Merger { folder, writer: Writer::new(board.shape()), copied: FxHashMap::default() };
    let (mover, waiter) = (merger.plan(mover)?, merger.step(waiter)?);
    Ok(merger.writer.seal(board, Value::Draw, mover, waiter))
}

struct Merger<'a> {
    folder: &'a Path,
    writer: Writer,
    /// The last step of each job so far.
    copied: FxHashMap<PathBuf, StepId>,
}

impl Merger<'_> {
    /// Writes the steps of `plan`, and gives its cell and its step.
    fn plan(&mut self, plan: &Plan) -> Result<(Cell, StepId), Error> {
        let (job, held) = match plan {
            Plan::Split(cell, step) => return Ok((*cell, self.step(step)?)),
            Plan::Job(_, held) if held.steps == 0 => return Ok((held.cell, END)),
            Plan::Job(job, held) => (job, held),
        };
        let path = job.path_in(self.folder);
        if !self.copied.contains_key(&path) {
            self.writer.bytes.extend(job.steps(&path)?);
            // Every step takes a byte at least, so a true count stays far below its limit.
            self.writer.count = self.writer.count.saturating_add(held.steps);
            if self.writer.is_too_large() {
                return Err(Error::TooLarge);
            }
        }
        Ok((held.cell, *self.copied.entry(path).or_insert(self.writer.count)))
    }

    fn step(&mut self, Step { only_blocks, replies }: &Step) -> Result<StepId, Error> {
        let mut written = Vec::new();
        for (attack, plan) in replies {
            let (defence, step) = self.plan(plan)?;
            written.push(Reply { attack: *attack as u16, defence: defence as u16, step });
        }
        Ok(self.writer.hold(only_blocks.then_some(&[]), &written))
    }
}
