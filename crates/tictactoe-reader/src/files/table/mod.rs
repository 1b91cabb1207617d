//! Tables: rows of fields, of which one or a run holds the position.
//!
//! [`sniff`] makes a [`candidate`] for each separator and keeps the best. A candidate finds the
//! position's [`columns`] by their [`names`] in a [`header`], or else [`infer`]s them from a sample
//! of rows. [`rows`] then reads the file.

mod candidate;
pub(super) mod columns;
mod header;
mod infer;
pub(super) mod name;
pub(super) mod names;
mod rows;
mod sniff;
mod turn;

pub(super) use self::candidate::Layout;
pub(super) use self::rows::is_row;
pub(super) use self::sniff::sniff;
