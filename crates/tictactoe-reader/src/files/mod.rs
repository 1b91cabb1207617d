//! Streams the positions of a file, in memory that does not grow with it.
//!
//! Bytes are [decoded](decode), cut into [`lines`] and joined into [`records`]. The [`opening`]
//! of the file shows whether it is a [`table`] or its positions are [`loose`], and the [`router`]
//! sends each record to the one or the other. Last, the [`digest`] turns a file in which nothing
//! works into one message.

mod brackets;
mod decode;
mod digest;
mod error;
mod grids;
mod lines;
mod looks;
mod loose;
mod object;
mod opening;
mod python;
mod records;
mod router;
mod table;
mod token;
mod value;

use std::collections::VecDeque;
use std::io::Read;

use tictactoe_core::Mark;

use self::digest::Digest;
use self::error::Fault;
pub use self::error::FileError;
use self::lines::Lines;
use self::records::Records;
use self::router::Router;
use crate::text::Draft;
use crate::{ReadError, Readable, Reader};

/// The most bytes that are ever held of one line or record.
const MOST_BYTES: usize = 1 << 20;
/// The most columns or keys that are looked at. The command's own widest table has about 1,200.
const MOST_COLUMNS: usize = 4096;

/// A position in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found<P> {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The position.
    pub position: P,
}

/// The rules, for the parts that are the same for every game.
trait Judge {
    /// Whose turn it is in a draft, or why it is impossible.
    fn turn(&self, draft: &Draft) -> Result<Mark, ReadError>;
}

impl<P: Readable> Judge for Reader<P> {
    fn turn(&self, draft: &Draft) -> Result<Mark, ReadError> {
        Ok(self.check(draft)?.turn())
    }
}

/// What has been read and not yet handed on.
#[derive(Default)]
struct Outbox(VecDeque<Result<Found<Draft>, FileError>>);

impl Outbox {
    fn push(&mut self, line: u64, draft: Result<Draft, impl Into<Fault>>) {
        self.push_span(line, line, draft);
    }

    fn push_span(&mut self, line: u64, last: u64, draft: Result<Draft, impl Into<Fault>>) {
        self.0.push_back(match draft {
            Ok(position) => Ok(Found { line, position }),
            Err(fault) => Err(FileError::spanning(line, last, fault.into())),
        });
    }
}

impl<P: Readable> Reader<P> {
    /// Reads every position in `input`, which needs no buffer of its own.
    ///
    /// A bad row gives an error, and the rest follow. A file with no position, or one whose rows
    /// all fail for one reason, gives a single error.
    ///
    /// ```
    /// use tictactoe_core::Board;
    /// use tictactoe_reader::{Options, Reader};
    ///
    /// let reader = Reader::new(Board::new(), Options::default());
    /// let file = "id;board;turn\n7;X.O/.O./..X;O\n";
    /// let found = reader.file(file.as_bytes()).next().unwrap()?;
    /// assert_eq!((found.line, found.position), (2, "X.O/.O./..X o".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn file<R: Read>(&self, input: R) -> impl Iterator<Item = Result<Found<P>, FileError>> {
        let (records, refusal) = match decode::decode(input) {
            Ok(text) => (Some(Records::new(Lines::new(text))), None),
            Err(fault) => (None, Some(Err(FileError::of_file(fault)))),
        };
        let records = records.into_iter().flatten().chain(refusal);
        let drafts = Router::new(records, &self.notation, self);
        Digest::new(drafts.map(|found| {
            let Found { line, position } = found?;
            let position = self.check(&position);
            Ok(Found { line, position: position.map_err(|x| FileError::at(line, x.into()))? })
        }))
    }
}
