//! Reads positions, moves and files as people write them.
//!
//! This crate is internal to the `tictactoe` command and page, and **makes no promise of
//! stability**. For a stable, strict parser, use `tictactoe-core`.
//!
//! ```
//! use tictactoe_core::Board;
//! use tictactoe_reader::{Options, Reader};
//!
//! let reader = Reader::new(Board::new(), Options::default());
//! let board = reader.position("[['X','','O'],['','O',''],['','','X']]")?;
//! assert_eq!(board.to_string(), "X.O/.O./..X");
//! # Ok::<(), tictactoe_reader::ReadError>(())
//! ```
//!
//! Errors are data, and their messages name no flag: a [`Hint`] says which setting would help.

mod codes;
mod error;
#[cfg(feature = "files")]
mod files;
mod moves;
mod quote;
mod reader;
mod text;
mod variant;

pub use codes::{Codes, CodesError};
pub use error::{Hint, ReadError};
#[cfg(feature = "files")]
pub use files::{FileError, Found};
pub use moves::{MoveFault, MovesError, play_moves, read_move};
pub use quote::{Quoted, escape, excerpt, quote};
pub use reader::{Options, Reader};
pub use variant::{Readable, Size, Variant, VariantError};
