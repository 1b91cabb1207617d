//! One module a task.

pub mod bench;
pub mod custom;
pub mod dist;
pub mod firmware;
pub mod growth;
pub mod ladder;
pub mod limits;
pub mod lint;
pub mod msrv;
pub mod nodes;
pub mod opponents;
pub mod package;
pub mod portable;
pub mod prove;
pub mod puzzles;
pub mod semver;
pub mod serve;
pub mod steps;
pub mod test;
pub mod train;
pub mod values;
pub mod wasm;
pub mod wins;
