//! `cargo xtask TASK`: builds, tests and packages the workspace.

mod support;
mod tasks;

use clap::Parser;

/// Builds, tests and packages the workspace.
///
/// Tools that a task installs go in $TICTACTOE_TOOLS, or else in `tictactoe` in your cache folder.
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the JavaScript package in crates/tictactoe-wasm
    Wasm,
    /// Write the page to target/dist, for any static host
    Dist,
    /// Build the page and serve it on 127.0.0.1
    Serve(tasks::serve::Args),
    /// Run the Rust, Node and browser tests
    Test(tasks::test::Args),
    /// Check formatting, lints, documentation and JavaScript types
    Lint,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Wasm => tasks::wasm::run(),
        Task::Dist => tasks::dist::run(),
        Task::Serve(args) => tasks::serve::run(&args),
        Task::Test(args) => tasks::test::run(&args),
        Task::Lint => tasks::lint::run(),
    }
}
