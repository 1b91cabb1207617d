//! `cargo xtask test`: runs every test, installing what they need.

use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use super::dist;
use crate::support::command::{Run, cargo};
use crate::support::python::Environment;
use crate::support::system::SystemProgram;
use crate::support::{lean, node};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The suites to run; all but formal, jobs and slow if none is named
    suites: Vec<Suite>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Suite {
    /// Every crate, with every feature
    Rust,
    /// The Python package, and its stubs against the module
    Python,
    /// The JavaScript package and the page's state, in Node
    Node,
    /// The page, in Chromium
    Browser,
    /// One visit to the page in Firefox
    Firefox,
    /// One visit to the page in WebKitGTK
    Webkit,
    /// The proof in Lean, and its checker against the one in Rust
    Formal,
    /// A proof whose jobs GNU parallel runs
    Jobs,
    /// The Rust tests that take minutes, which are otherwise ignored
    Slow,
}

/// What the names of the tests in those two suites contain.
const FORMAL: &str = "formal::";
const JOBS: &str = "gnu_parallel";

const PARALLEL: SystemProgram =
    SystemProgram { names: &["parallel"], packages: &["parallel"], advice: "install GNU parallel" };

pub fn run(Args { suites }: &Args) -> Result<()> {
    let wanted = |suite| suites.is_empty() || suites.contains(&suite);
    if wanted(Suite::Rust) {
        cargo().args(["test", "--workspace", "--all-features"]).run()?;
    }
    if suites.contains(&Suite::Formal) {
        ignored("proving", FORMAL).env("TICTACTOE_LEAN_CHECKER", lean::build_checker()?).run()?;
    }
    if suites.contains(&Suite::Jobs) {
        PARALLEL.ensure()?;
        ignored("proofs", JOBS).run()?;
    }
    if suites.contains(&Suite::Slow) {
        cargo()
            .args(["test", "--release", "--workspace", "--all-features", "--tests"])
            // The benchmarks have no slow tests, and criterion refuses `--skip`.
            .args(["--exclude", "tictactoe-bench"])
            .args(["--", "--ignored", "--skip", FORMAL, "--skip", JOBS])
            .run()?;
    }
    if wanted(Suite::Python) {
        let tools = Environment::with_tools()?;
        tools.module(&["maturin", "develop"]).run()?;
        tools.module(&["pytest", "--quiet"]).run()?;
        tools.module(&["mypy.stubtest", "tictactoe._native"]).run()?;
    }
    if [Suite::Node, Suite::Browser, Suite::Firefox, Suite::Webkit].into_iter().any(wanted) {
        dist::run()?;
    }
    if wanted(Suite::Node) {
        node::script("test:node")?.run()?;
    }
    if wanted(Suite::Browser) {
        node::browser_tests()?.run()?;
    }
    if wanted(Suite::Firefox) {
        node::firefox_test()?.run()?;
    }
    if wanted(Suite::Webkit) {
        node::webkit_test()?.run()?;
    }
    Ok(())
}

/// Runs some ignored tests of one file, which is built as for the Rust suite.
fn ignored(file: &str, names: &str) -> Command {
    let mut command = cargo();
    command.args([
        "test",
        "--workspace",
        "--all-features",
        "--test",
        file,
        "--",
        "--ignored",
        names,
    ]);
    command
}
