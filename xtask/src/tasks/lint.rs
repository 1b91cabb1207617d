//! `cargo xtask lint`: checks formatting, lints in each feature set, documentation and types.

use anyhow::Result;

use super::wasm;
use crate::support::command::{Run, cargo};
use crate::support::python::Environment;
use crate::support::{node, paths, workspace};

pub fn run() -> Result<()> {
    cargo().args(["fmt", "--all", "--check"]).run()?;
    cargo().args(["fmt", "--check"]).current_dir(paths::firmware()).run()?;
    clippy(&["--workspace", "--all-features", "--all-targets"])?;
    // Those that run only when a task names them are not among all the targets.
    clippy(&["--package", "tictactoe-bench", "--bench", "*"])?;
    for package in workspace::packages()? {
        for features in package.partial_feature_sets() {
            clippy(&["--package", &package.name, "--no-default-features", "--features", features])?;
        }
    }
    cargo()
        .args(["doc", "--workspace", "--all-features", "--no-deps"])
        .env("RUSTDOCFLAGS", "--deny warnings")
        .run()?;

    let tools = Environment::with_tools()?;
    tools.module(&["ruff", "format", "--check"]).run()?;
    tools.module(&["ruff", "check"]).run()?;
    tools.module(&["mypy"]).run()?;

    node::script("lint")?.run()?;
    // The types are checked against the declarations that the build generates.
    wasm::build_package()?;
    node::script("typecheck")?.run()
}

fn clippy(selection: &[&str]) -> Result<()> {
    cargo().arg("clippy").args(selection).args(["--", "--deny", "warnings"]).run()
}
