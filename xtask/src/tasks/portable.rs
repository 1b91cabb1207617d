//! `cargo xtask portable`: type-checks the command for other systems. It links and runs nothing.

use anyhow::Result;

use crate::support::command::Run;
use crate::support::toolchain::Toolchain;

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub fn run() -> Result<()> {
    for target in TARGETS {
        let mut cargo = Toolchain::for_target(target)?.cargo("clippy")?;
        cargo.args(["--package", "tictactoe-cli", "--", "--deny", "warnings"]).run()?;
        println!("The command compiles for {target}.");
    }
    Ok(())
}
