//! `cargo xtask TASK`: builds, tests and packages the workspace.

fn main() {}
