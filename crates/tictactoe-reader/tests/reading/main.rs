//! The reader, through its public interface.

mod documents;
mod grids;
mod json;
mod limits;
mod lists;
mod moves;
mod notes;
mod positions;
mod properties;
mod records;
mod settings;
mod support;
mod tables;
