//! `cargo xtask lint`: checks formatting, lints, documentation and JavaScript types.

use anyhow::Result;

use super::wasm;
use crate::support::command::{Run, cargo};
use crate::support::node;

pub fn run() -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()?;
    clippy(&["--workspace", "--all-features", "--all-targets"])?;
    // The page's first load is this build, which the line above does not see.
    clippy(&["--package", "tictactoe-wasm", "--no-default-features"])?;
    cargo()
        .args(["doc", "--workspace", "--all-features", "--no-deps"])
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;

    node::script("lint")?.run()?;
    // The types are checked against the declarations that the build generates.
    wasm::build_package()?;
    node::script("typecheck")?.run()
}

fn clippy(selection: &[&str]) -> Result<()> {
    cargo().arg("clippy").args(selection).args(["--", "--deny", "warnings"]).run()
}
