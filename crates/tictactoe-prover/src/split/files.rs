//! The files of a job, in version 1. `docs/proofs.md` describes them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tictactoe_core::Mark;
use tictactoe_core::mnk::{Board, Shape};

use crate::Error;
use crate::grid::{Cell, Cells};
use crate::writer::{self, StepId};

const JOB: &[u8] = b"mnkjob\x01";
const RESULT: &[u8] = b"mnkresult\x01";
const SET_BYTES: usize = size_of::<Cells>();
/// Whether it holds, the zone, the cell, and the count of steps.
const VERDICT_BYTES: usize = 1 + SET_BYTES + 2 + 4;
/// No job's file is longer.
const MOST_JOB_BYTES: u64 = 1024;

/// The question whether the side to move on `board` can keep from losing.
#[derive(Clone, Copy)]
pub struct Job {
    pub board: Board,
    /// Whether it must do so by blocking alone.
    pub only_blocks: bool,
    /// The cells that its proof should do without, if it can. They are no part of its name.
    pub spare: Cells,
}

/// How the side to move holds.
#[derive(Clone, Copy)]
pub struct Held {
    pub zone: Cells,
    pub cell: Cell,
    /// The count of its steps. The last follows `cell`, and with none that is the end.
    pub steps: StepId,
}

impl Job {
    fn subject(&self) -> Vec<u8> {
        writer::position(&self.board, self.only_blocks.into()).collect()
    }

    /// Its file in `folder`. A position that two lines of play reach is one job.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        let subject = self.subject();
        let backwards = Vec::from_iter(subject.iter().rev().copied());
        let [high, low] = [subject, backwards].map(|bytes| crc32fast::hash(&bytes));
        folder.join(format!("{high:08x}{low:08x}.job"))
    }

    /// Writes its file, unless that is there and whole.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        if fs::read(path).is_ok_and(|file| checked(&file).is_none()) {
            fs::remove_file(path).map_err(failure(path))?;
        }
        write_once(path, &[JOB, &self.subject(), &set_bytes(self.spare)].concat())
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        let read =
            File::open(path).and_then(|file| file.take(MOST_JOB_BYTES).read_to_end(&mut bytes));
        read.map_err(failure(path))?;
        Self::parse(&bytes).ok_or_else(|| damaged(path, "it is no job, or is damaged"))
    }

    fn parse(file: &[u8]) -> Option<Self> {
        let (&[columns, rows, k, turn, only_blocks], rest) =
            checked(file)?.strip_prefix(JOB)?.split_first_chunk()?;
        let (marks, spare) = rest.split_last_chunk::<SET_BYTES>()?;
        let mark = |code: u8| [Mark::X, Mark::O].get(usize::from(code).checked_sub(1)?).copied();
        let shape = Shape::new(columns.into(), rows.into(), k.into()).ok()?;
        let board =
            Board::from_marks_and_turn(shape, marks.iter().copied().map(mark), mark(turn)?).ok()?;
        board.outcome().is_none().then(|| Self {
            board,
            only_blocks: only_blocks != 0,
            spare: set_of(spare),
        })
    }

    /// Writes the result: how the side to move holds, with its steps, or that it does not.
    pub fn finish(&self, path: &Path, held: Option<(Held, Vec<u8>)>) -> Result<(), Error> {
        let holds = u8::from(held.is_some());
        let (Held { zone, cell, steps }, bytes) =
            held.unwrap_or((Held { zone: Cells::NONE, cell: 0, steps: 0 }, Vec::new()));
        let (cell, steps) = ((cell as u16).to_le_bytes(), steps.to_le_bytes());
        let head = [RESULT, &self.subject(), &[holds], &set_bytes(zone), &cell, &steps].concat();
        write_once(&result_of(path), &[head, bytes].concat())
    }

    /// What its result says, if it has one: how the side to move holds, if it does.
    pub fn verdict(&self, path: &Path) -> Result<Option<Option<Held>>, Error> {
        let (path, head) = (result_of(path), [RESULT, &self.subject()].concat());
        let mut bytes = Vec::new();
        let wanted = (head.len() + VERDICT_BYTES) as u64;
        match File::open(&path).and_then(|file| file.take(wanted).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(failure(&path))?,
        };
        let parse = || {
            let (holds, rest) = bytes.strip_prefix(&head[..])?.split_first()?;
            let (zone, rest) = rest.split_first_chunk()?;
            let (cell, steps) = rest.split_first_chunk()?;
            let (cell, steps) =
                (u16::from_le_bytes(*cell), u32::from_le_bytes(*steps.first_chunk()?));
            Some((*holds == 1).then(|| Held { zone: set_of(zone), cell: cell.into(), steps }))
        };
        parse().map(Some).ok_or_else(|| damaged(&path, BAD_RESULT))
    }

    /// The steps in its result, once the checksum is found right.
    pub fn steps(&self, path: &Path) -> Result<Vec<u8>, Error> {
        let path = result_of(path);
        let file = fs::read(&path).map_err(failure(&path))?;
        let head = RESULT.len() + self.subject().len() + VERDICT_BYTES;
        let steps = checked(&file).and_then(|file| file.get(head..));
        steps.map(Vec::from).ok_or_else(|| damaged(&path, BAD_RESULT))
    }
}

const BAD_RESULT: &str =
    "it is damaged, or is not this job's result; delete it to run the job again";

/// Adds to the count of a job's tries, which is the length of a file.
pub fn count_try(job: &Path) -> Result<(), Error> {
    let path = job.with_extension("tries");
    let file = File::options().append(true).create(true).open(&path);
    file.and_then(|mut file| file.write_all(b".")).map_err(failure(&path))
}

pub fn tries(job: &Path) -> u64 {
    job.with_extension("tries").metadata().map_or(0, |file| file.len())
}

fn result_of(job: &Path) -> PathBuf {
    job.with_extension("result")
}

/// Writes a whole file with its checksum, or nothing. One that is there already stays.
fn write_once(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let folder = std::path::absolute(path)?.with_file_name("");
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        draft.write_all(bytes)?;
        draft.write_all(&crc32fast::hash(bytes).to_le_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(path).map(drop).map_err(|refusal| refusal.error)
    };
    match if path.exists() { Ok(()) } else { write() } {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        written => written.map_err(failure(path)),
    }
}

/// The file without its checksum, if that is right.
fn checked(file: &[u8]) -> Option<&[u8]> {
    let (bytes, checksum) = file.split_last_chunk()?;
    (crc32fast::hash(bytes).to_le_bytes() == *checksum).then_some(bytes)
}

fn set_bytes(cells: Cells) -> Vec<u8> {
    cells.0.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn set_of(bytes: &[u8; SET_BYTES]) -> Cells {
    (0..8 * SET_BYTES).filter(|bit| bytes[bit / 8] >> (bit % 8) & 1 == 1).collect()
}

pub fn failure(path: &Path) -> impl Fn(io::Error) -> Error {
    |source| Error::Job { path: path.into(), source }
}

fn damaged(path: &Path, why: &str) -> Error {
    failure(path)(io::Error::new(ErrorKind::InvalidData, why))
}
