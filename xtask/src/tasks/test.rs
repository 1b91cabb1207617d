//! `cargo xtask test`: runs every test, installing what they need.

use anyhow::Result;
use clap::ValueEnum;

use super::dist;
use crate::support::command::{Run, cargo};
use crate::support::node;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The suites to run; all of them if none is named
    suites: Vec<Suite>,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Suite {
    /// Every crate, with every feature
    Rust,
    /// The JavaScript package, in Node
    Node,
    /// The page, in Chromium
    Browser,
}

pub fn run(Args { suites }: &Args) -> Result<()> {
    let wanted = |suite| suites.is_empty() || suites.contains(&suite);
    if wanted(Suite::Rust) {
        cargo().args(["test", "--workspace", "--all-features"]).run()?;
    }
    if wanted(Suite::Node) || wanted(Suite::Browser) {
        dist::run()?;
    }
    if wanted(Suite::Node) {
        node::script("test:node")?.run()?;
    }
    if wanted(Suite::Browser) {
        node::browser_tests()?.run()?;
    }
    Ok(())
}
