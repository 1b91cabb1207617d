//! `cargo xtask msrv`: builds with the oldest Rust that the manifests promise.

use std::process::Command;

use anyhow::Result;

use crate::support::command::{Run, program, without_optimisation};
use crate::support::conda::Conda;
use crate::support::paths;

const OLDEST: &str = env!("CARGO_PKG_RUST_VERSION");

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The packages to build; all of them if none is named
    packages: Vec<String>,
}

pub fn run(Args { packages }: &Args) -> Result<()> {
    without_optimisation(oldest_cargo()?)
        .args(["build", "--release", "--locked", "--all-features"])
        .args(packages.is_empty().then_some("--workspace"))
        .args(packages.iter().map(|name| format!("--package={name}")))
        .env("CARGO_TARGET_DIR", paths::target("msrv"))
        .run()?;
    println!("It builds with Rust {OLDEST}.");
    Ok(())
}

fn oldest_cargo() -> Result<Command> {
    let conda = Conda::new("rust", OLDEST)?;
    if !conda.is_installed() {
        let install = ["toolchain", "install", OLDEST, "--profile=minimal", "--no-self-update"];
        if program("rustup").args(install).run().is_ok() {
            let mut cargo = program("rustup");
            cargo.args(["run", OLDEST, "cargo"]).env_remove("CARGO");
            return Ok(cargo);
        }
        conda.install(&["rust"], &format!("rustup toolchain install {OLDEST}"))?;
    }
    conda.cargo()
}
