//! `cargo xtask TASK`: builds, tests and packages the workspace.

mod support;
mod tasks;

use std::process::ExitCode;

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
    /// Make the puzzles that the page offers again
    Puzzles(tasks::puzzles::Args),
    /// Run the Rust, Python, Node and browser tests
    Test(tasks::test::Args),
    /// Check formatting, lints, documentation, and the types of JavaScript and Python
    Lint,
    /// Run the core on an emulated Cortex-M3, and report its size
    Firmware,
    /// Make the crates, the npm tarball and the wheel in target/packages, and try them as a user would
    Package,
    /// Build with the oldest supported Rust
    Msrv(tasks::msrv::Args),
    /// Check that the stable crates still keep the promises of a git revision
    Semver(tasks::semver::Args),
    /// Check that the command compiles for Windows and macOS
    Portable,
    /// Train the engine's network, or test a change to the engine; see `train --help`
    #[command(disable_help_flag = true)]
    Train(tasks::train::Args),
    /// Verify the proof of an empty board, such as gomoku's, and search for it if there is none
    Prove(tasks::prove::Args),
    /// Prove empty boards, for the map of known values
    Values(tasks::values::Args),
    /// Time the core beside other libraries
    Bench(tasks::bench::Args),
    /// Play each gomoku level against the one below it
    Ladder(tasks::ladder::Args),
    /// Measure how far past a time limit each kind of search runs
    Limits(support::figures::Manual),
    /// Measure how many won positions of five in a row are proved in two seconds
    Wins(support::figures::Manual),
    /// Time the searches of a user's own game beside other libraries
    Custom(tasks::custom::Args),
    /// Time the bots from Python, and play ultimate against OpenSpiel
    Opponents(support::figures::Manual),
    /// Measure the engine's nodes a second, beside other engines
    Nodes(tasks::nodes::Args),
    /// Time the Python package beside other libraries
    Steps(support::figures::Manual),
    /// Measure how the command's time and memory grow with its work
    Growth(tasks::growth::Args),
}

fn main() -> ExitCode {
    let Err(error) = run(Task::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(task: Task) -> anyhow::Result<()> {
    match task {
        Task::Wasm => tasks::wasm::run(),
        Task::Dist => tasks::dist::run(),
        Task::Serve(args) => tasks::serve::run(&args),
        Task::Puzzles(args) => tasks::puzzles::run(&args),
        Task::Test(args) => tasks::test::run(&args),
        Task::Lint => tasks::lint::run(),
        Task::Firmware => tasks::firmware::run(),
        Task::Package => tasks::package::run(),
        Task::Msrv(args) => tasks::msrv::run(&args),
        Task::Semver(args) => tasks::semver::run(&args),
        Task::Portable => tasks::portable::run(),
        Task::Train(args) => tasks::train::run(&args),
        Task::Prove(args) => tasks::prove::run(&args),
        Task::Values(args) => tasks::values::run(&args),
        Task::Bench(args) => tasks::bench::run(&args),
        Task::Ladder(args) => tasks::ladder::run(&args),
        Task::Limits(manual) => tasks::limits::run(&manual),
        Task::Custom(args) => tasks::custom::run(&args),
        Task::Opponents(manual) => tasks::opponents::run(&manual),
        Task::Wins(manual) => tasks::wins::run(&manual),
        Task::Nodes(args) => tasks::nodes::run(&args),
        Task::Steps(manual) => tasks::steps::run(&manual),
        Task::Growth(args) => tasks::growth::run(&args),
    }
}
