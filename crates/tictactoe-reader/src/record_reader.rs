//! The stable way in: the records of a file.

use std::io::Read;

use tictactoe_games::{Rows, Variant};

use crate::{FileError, Item, Options, Reader, Record};

/// Reads game records, in any format that the command does. It tells the format by the content.
///
/// ```
/// use tictactoe_games::{Mark, Outcome};
/// use tictactoe_reader::{Ending, RecordReader};
///
/// let file = "(;SZ[15]RU[Renju]PB[One]PW[Two]RE[W+Resign];B[hh];W[ih])";
/// for reading in RecordReader::new().read(file.as_bytes()) {
///     let record = reading?.record;
///     assert_eq!(record.game().variant().to_string(), "renju");
///     assert_eq!(record.player(Mark::O).as_deref(), Some("Two"));
///     let result = record.result().unwrap();
///     assert_eq!((result.outcome, result.ending), (Outcome::Win(Mark::O), Ending::Resignation));
/// }
/// # Ok::<(), tictactoe_reader::FileError>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordReader(Reader);

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The game. A bare position is one with no moves.
    pub record: Record,
    /// What was assumed or passed over, in English.
    pub notes: Vec<String>,
}

impl RecordReader {
    /// A reader that takes each record to be of the game that it names.
    pub fn new() -> Self {
        Self(Reader::new(Variant::default(), Options { is_game_open: true, ..Options::default() }))
    }

    /// Takes each record to be of `game`, and refuses one that names another.
    #[must_use]
    pub fn game(self, game: Variant) -> Self {
        Self(Reader::new(game, Options::default()))
    }

    /// Names cells with rows counted from this edge, in lists of moves and in the records.
    #[must_use]
    pub fn rows(self, rows: Rows) -> Self {
        Self(Reader::new(self.0.notation.variant.with_rows(rows), self.0.notation.options))
    }

    /// Each game in `input`, as soon as it ends. A damaged one gives an error, and the rest follow.
    pub fn read<'a>(
        &'a self,
        input: impl Read + 'a,
    ) -> impl Iterator<Item = Result<Reading, FileError>> {
        let mut notes = Vec::new();
        self.0.file_row_by_row(input).filter_map(move |item| match item {
            Err(error) => Some(Err(error)),
            Ok(Item::Note(_, note)) => {
                notes.push(note.to_string());
                None
            }
            Ok(Item::Found(found)) => {
                notes.extend(found.notes.iter().map(ToString::to_string));
                let (line, notes) = (found.line, std::mem::take(&mut notes));
                Some(Ok(Reading { line, record: found.into_record(), notes }))
            }
        })
    }
}

impl Default for RecordReader {
    fn default() -> Self {
        Self::new()
    }
}
