//! The `tictactoe` command.
//!
//! [`command_line`] picks one of the [`commands`], which share the flags in [`args`]. A command asks
//! `tictactoe-games`, and prints [`reports`] as text, JSON or CSV.

mod archive;
mod args;
mod command_line;
mod commands;
mod english;
mod failure;
mod grid;
mod live;
mod reports;
mod storage;
mod watch;

use std::process::ExitCode;
use std::{panic, thread};

use failure::Failure;

/// The deepest searches need more than the 1 MB that some systems give their main thread.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    let run = || command_line::parse()?.run(command_line::grammar);
    let result = match thread::Builder::new().stack_size(STACK_BYTES).spawn(run) {
        Ok(worker) => worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
        Err(cause) => Err(Failure::cannot("start", cause)),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
