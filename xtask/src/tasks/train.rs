//! `cargo xtask train`: builds the trainer for speed, and hands it the arguments.

use std::ffi::OsString;

use anyhow::Result;

use crate::support::command::{Run, cargo};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run(Args { arguments }: &Args) -> Result<()> {
    cargo().args(["run", "--release", "--package", "tictactoe-train", "--"]).args(arguments).run()
}
