//! Joins the stages, from bytes to checked positions.

use std::io::Read;

use super::collapse::Collapse;
use super::decode;
use super::dispatch::Dispatcher;
use super::error::FileError;
use super::lines::Lines;
use super::multiline::Multiline;
use super::queue::Found;
use crate::{Readable, Reader};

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
        let (lines, refusal) = match decode::decode(input) {
            Ok(text) => (Some(Multiline::new(Lines::new(text))), None),
            Err(fault) => (None, Some(Err(FileError::of_file(fault)))),
        };
        let lines = lines.into_iter().flatten().chain(refusal);
        let drafts = Dispatcher::new(lines, &self.notation, self);
        Collapse::new(drafts.map(|found| {
            let Found { line, position } = found?;
            let position = self.check(&position);
            Ok(Found { line, position: position.map_err(|x| FileError::at(line, x.into()))? })
        }))
    }
}
