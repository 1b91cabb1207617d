#![doc = include_str!("../README.md")]

// The hidden items serve the command, the page and the Python package. They have one principle:
// whatever could change a position is used, or else named in a `Note`. Errors and notes are data,
// and their messages name no flag: a `Hint` says which setting would help.

mod codes;
mod error;
mod files;
mod moves;
mod note;
mod options;
mod quote;
mod reader;
mod record_reader;
mod records;
mod size;
mod text;

pub use files::FileError;
pub use record_reader::{Reading, RecordReader};
pub use records::{
    EditError, Ending, GameResult, ParseEndingError, Record, RecordFormat, WriteError,
};
#[doc(hidden)]
pub use {
    codes::{Codes, CodesError},
    error::{Hint, ReadError},
    files::Item,
    moves::{MovesError, play_moves, read_move},
    note::Note,
    options::{Column, Options},
    quote::{Quoted, escape, excerpt, quote},
    reader::{Found, Reader},
    records::{RecordError, gomocup},
    size::Size,
};
