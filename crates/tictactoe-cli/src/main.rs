//! The `tictactoe` command.
//!
//! [`args`] reads the command line, and one of the [`commands`] runs. A command is written once,
//! for any of the [`games`], and prints [`reports`] as text, JSON or CSV.

mod args;
mod commands;
mod failure;
mod games;
mod grid;
mod reports;
mod watch;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    match args::parse().and_then(commands::Command::run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
