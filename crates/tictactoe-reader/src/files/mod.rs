//! Streams the positions of a file, in memory that does not grow with it.
//!
//! [`stream`] joins these stages:
//!
//! 1. [`decode`] turns bytes into UTF-8, [`lines`] cuts it, and [`multiline`] rejoins quoted fields.
//! 2. A file of game records goes to [`records`](crate::records). For any other, [`dispatch`]
//!    holds the file's [`preamble`] until it shows the layout, and then sends each line
//!    to a [`table`], or to [`freeform`] for positions that stand alone: lines, [`grids`], [`json`].
//! 3. [`collapse`] turns a file in which nothing can be read into one message.

mod arff;
mod classify;
mod collapse;
mod decode;
mod dispatch;
mod error;
mod fields;
mod freeform;
mod grids;
mod json;
mod limits;
mod lines;
mod multiline;
mod preamble;
mod queue;
mod stream;
mod table;
mod token;

pub(crate) use self::decode::Decoder;
pub use self::error::FileError;
pub(crate) use self::lines::LineResult;
pub use self::queue::Item;
