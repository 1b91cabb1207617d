//! One module a task.

pub mod dist;
pub mod lint;
pub mod serve;
pub mod test;
pub mod wasm;
