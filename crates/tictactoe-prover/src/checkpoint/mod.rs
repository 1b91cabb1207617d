//! Checkpoints: each costly result is added to a file as soon as it is proved.
//!
//! Records hold the hashes of both searches, so a change to either hash, or to how the core numbers
//! its cells and lines, needs a new version in `log`. A test resumes from a saved sample.

mod decode;
mod log;

use std::io;
use std::path::Path;

use decode::Decoder;
use log::Log;
use tictactoe_core::mnk::Board;
use tictactoe_core::prover::{Bits, Key as Hash};

use crate::Error;
use crate::encode::Encoder;
use crate::grid::{Cell, Grid};
use crate::step::{Step, Steps};
use crate::trial::{Round, Trial};
use crate::won::{Key, Won, Zone};

/// The first byte of a record.
const WIN: u8 = 1;
const ENTRY: u8 = 2;
const TRIAL: u8 = 3;

/// A result from an earlier run.
pub enum Saved {
    Win(Key, Won),
    Trial(Key, Trial),
    /// An entry of the core's transposition table.
    Entry(Hash, Vec<u64>),
}

pub struct Checkpoint {
    log: Log,
    /// Knows which steps the file has.
    encoder: Encoder,
    /// The bytes that were cut from the end of the file, because they were torn.
    pub torn_bytes: u64,
    /// Why the last write failed. Nothing is written after that.
    pub failure: Option<io::Error>,
}

impl Checkpoint {
    /// Opens or creates the checkpoint of `board`, and hands each saved result to `restore`.
    pub fn open(
        path: &Path,
        board: &Board,
        grid: &Grid,
        steps: &Steps,
        entry_len: usize,
        mut restore: impl FnMut(Saved),
    ) -> Result<Self, Error> {
        let subject: Vec<_> = crate::writer::position(board, 0).collect();
        let mut known = Vec::new();
        let (log, torn_bytes) = Log::open(path, &subject, |record| {
            let decoder = &mut Decoder { rest: record, cell_count: grid.shape.cell_count() };
            let before = known.len();
            let saved = match decoder.byte()? {
                WIN => read_win(decoder, grid, steps, &mut known),
                ENTRY => read_entry(decoder, entry_len),
                TRIAL => read_trial(decoder),
                _ => None,
            };
            if saved.is_none() {
                known.truncate(before);
            }
            saved.map(&mut restore)
        })?;
        let mut encoder = Encoder::new(grid.shape);
        known.into_iter().for_each(|step| encoder.note(step));
        Ok(Self { log, encoder, torn_bytes, failure: None })
    }

    /// The record has the key, the zone, the cost of each step that is new, those steps and the plan.
    pub fn save_win(&mut self, key: Key, Won { plan, zone }: &Won) {
        let encoder = &mut self.encoder;
        let before = encoder.order.len();
        encoder.add(&plan.step);
        encoder.plan(plan);
        let steps = std::mem::replace(&mut encoder.writer.bytes, vec![WIN]);
        encoder.writer.bytes.extend(key.to_le_bytes());
        encoder.writer.bytes.extend(zone.cells.0.iter().flat_map(|word| word.to_le_bytes()));
        encoder.writer.bytes.extend(&zone.slack);
        encoder.writer.number(encoder.order.len() - before);
        for index in before..encoder.order.len() {
            encoder.writer.number(encoder.order[index].cost as usize);
        }
        let record = [std::mem::take(&mut encoder.writer.bytes), steps].concat();
        self.append(&record);
    }

    /// Saves the move that is being tried. Those that failed before it are left out, since that
    /// rests on the adviser's word.
    pub fn save_trial(&mut self, key: Key, cell: Cell, stretch: u64) {
        let words = [cell as u64, stretch].map(u64::to_le_bytes);
        self.append(&[&[TRIAL][..], &key.to_le_bytes(), words.as_flattened()].concat());
    }

    pub fn save_entry(&mut self, key: Hash, entry: &[u64]) {
        let words = key.iter().chain(entry).flat_map(|word| word.to_le_bytes());
        self.append(&[ENTRY].into_iter().chain(words).collect::<Vec<_>>());
    }

    fn append(&mut self, record: &[u8]) {
        if self.failure.is_none() {
            self.failure = self.log.append(record).err();
        }
    }
}

/// A search of a greater width wrote longer entries. Its keys match none of this one's.
fn read_entry(from: &mut Decoder, len: usize) -> Option<Saved> {
    let key = [from.word()?, from.word()?];
    Some(Saved::Entry(key, (0..len).map(|_| from.word()).collect::<Option<_>>()?))
}

fn read_trial(from: &mut Decoder) -> Option<Saved> {
    let key = from.key()?;
    let cell = Cell::try_from(from.word()?).ok().filter(|&cell| cell < from.cell_count)?;
    let round = Round { stretch: from.word()?.max(1), ..Round::FIRST };
    Some(Saved::Trial(key, Trial { round, cell, reply: None }))
}

fn read_win(
    from: &mut Decoder,
    grid: &Grid,
    steps: &Steps,
    known: &mut Vec<Step>,
) -> Option<Saved> {
    let key = from.key()?;
    let words: Option<Vec<_>> = (0..7).map(|_| from.word()).collect();
    let cells = Bits(words?.try_into().ok()?);
    let zone = Zone { cells, slack: from.bytes(grid.lines.len())?.into() };
    let costs: Option<Vec<_>> = (0..from.number()?).map(|_| from.number()).collect();
    for cost in costs? {
        known.push(steps.intern(from.answers(known)?, cost.try_into().ok()?));
    }
    Some(Saved::Win(key, Won { plan: from.plan(known)?, zone }))
}
