//! Running other programs, with errors that say which one failed.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::paths;

/// A command that runs in the workspace's folder.
pub fn program(name: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(name);
    command.current_dir(paths::root());
    command
}

/// The cargo that started this task.
pub fn cargo() -> Command {
    program(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// Makes a cargo's `--release` as quick to build as it can be. The `dev` profile would not do,
/// since it optimises our slowest crates for the tests.
pub fn without_optimisation(mut cargo: Command) -> Command {
    for (setting, value) in [("OPT_LEVEL", "0"), ("LTO", "off"), ("CODEGEN_UNITS", "256")] {
        cargo.env(format!("CARGO_PROFILE_RELEASE_{setting}"), value);
    }
    cargo
}

/// Runs our own command, optimised.
pub fn tictactoe(args: &[&str]) -> Command {
    let mut command = cargo();
    command.args(["run", "--release", "--quiet", "--package", "tictactoe-cli", "--"]).args(args);
    command
}

/// Runs one of the benchmark package's programs, which takes the arguments that follow.
pub fn benchmark(name: &str) -> Command {
    let mut command = cargo();
    command.args(["bench", "--package", "tictactoe-bench", "--bench", name, "--"]);
    command
}

/// Ways to run a [`Command`] for which a failing exit code is an error.
pub trait Run {
    /// Shows the command, then runs it with its output on the terminal.
    fn run(&mut self) -> Result<()>;

    /// Runs the command and returns its trimmed standard output.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = describe(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let line = describe(self);
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn describe(command: &Command) -> String {
    let name = Path::new(command.get_program()).file_name();
    let words = name.into_iter().chain(command.get_args());
    words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ")
}
