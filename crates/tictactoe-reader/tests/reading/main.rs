//! The reader, through its public interface.

mod grids;
mod json;
mod limits;
mod lists;
mod moves;
mod positions;
mod properties;
mod settings;
mod support;
mod tables;
