//! `cargo xtask test`: runs every test, installing what they need.

use anyhow::Result;
use clap::ValueEnum;

use super::dist;
use crate::support::command::{Run, cargo};
use crate::support::node;
use crate::support::python::Environment;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The suites to run; all but slow if none is named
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
    /// The Rust tests that take minutes, which are otherwise ignored
    Slow,
}

pub fn run(Args { suites }: &Args) -> Result<()> {
    let wanted = |suite| suites.is_empty() || suites.contains(&suite);
    if wanted(Suite::Rust) {
        cargo().args(["test", "--workspace", "--all-features"]).run()?;
    }
    if suites.contains(&Suite::Slow) {
        cargo()
            .args([
                "test",
                "--release",
                "--workspace",
                "--all-features",
                "--tests",
                "--",
                "--ignored",
            ])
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
