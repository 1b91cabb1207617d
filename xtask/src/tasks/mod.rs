//! One module a task.

pub mod bench;
pub mod dist;
pub mod firmware;
pub mod growth;
pub mod ladder;
pub mod lint;
pub mod msrv;
pub mod package;
pub mod semver;
pub mod serve;
pub mod test;
pub mod wasm;
