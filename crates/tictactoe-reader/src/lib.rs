//! Reads positions, moves, files and game records as people write them.
//!
//! This crate is internal to the `tictactoe` command and page, and **makes no promise of
//! stability**. For a stable, strict parser, use `tictactoe-games` or `tictactoe-core`.
//!
//! ```
//! use tictactoe_games::Variant;
//! use tictactoe_reader::{Options, Reader};
//!
//! let reader = Reader::new(Variant::default(), Options::default());
//! let found = reader.position("[['X','','O'],['','O',''],['','','X']]")?;
//! assert_eq!(found.game.board().to_string(), "X.O/.O./..X");
//! # Ok::<(), tictactoe_reader::ReadError>(())
//! ```
//!
//! It has one principle: whatever could change a position is used, or else named in a [`Note`].
//! Errors and notes are data, and their messages name no flag: a [`Hint`] says which setting would
//! help.

mod codes;
mod error;
#[cfg(feature = "files")]
mod files;
mod moves;
mod note;
mod options;
mod quote;
mod reader;
mod records;
mod size;
mod text;

pub use codes::{Codes, CodesError};
pub use error::{Hint, ReadError};
#[cfg(feature = "files")]
pub use files::{FileError, Item};
pub use moves::{MovesError, play_moves, read_move};
pub use note::Note;
pub use options::{Column, Options};
pub use quote::{Quoted, escape, excerpt, quote};
pub use reader::{Found, Reader};
pub use records::{RecordError, RecordFormat, WriteError, gomocup};
pub use size::Size;
