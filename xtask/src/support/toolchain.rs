//! Finds or installs a Rust toolchain that can build for another target.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::command::{Run, cargo, program};
use super::conda::Conda;
use super::paths;

/// The target for browsers and Node.
pub const WASM: &str = "wasm32-unknown-unknown";

/// The release to take from conda-forge where rustup cannot add a target.
const CONDA_RUST: &str = "1.96.0";

/// A way to run cargo for one target.
#[derive(Debug)]
pub struct Toolchain {
    target: &'static str,
    /// conda-forge's toolchain, where the user's own lacks the target.
    conda: Option<Conda>,
}

impl Toolchain {
    /// Takes the first that works: what is installed, `rustup target add`, micromamba.
    pub fn for_target(target: &'static str) -> Result<Self> {
        let own = Self { target, conda: None };
        if has_library(Path::new("rustc"), target)? {
            return Ok(own);
        }
        let add_target = || program("rustup").args(["target", "add", target]).run();
        // What is taken from conda-forge serves only WebAssembly and bare metal.
        if target != WASM && !target.contains("-none-") {
            return add_target().map(|()| own);
        }
        let conda = Conda::new("rust", CONDA_RUST)?;
        if !conda.is_installed() {
            if add_target().is_ok() {
                return Ok(own);
            }
            let packages = ["rust", "rust-src", &format!("rust-std-{WASM}")];
            conda.install(&packages, &format!("rustup target add {target}"))?;
        }
        Ok(Self { target, conda: Some(conda) })
    }

    /// `cargo SUBCOMMAND --target TARGET`, ready for more arguments.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut command = self.conda.as_ref().map_or_else(|| Ok(cargo()), Conda::cargo)?;
        command.args([subcommand, "--target", self.target]);
        if let Some(conda) = &self.conda
            && !has_library(&conda.rustc(), self.target)?
        {
            // A bare-metal target needs only `core`, which builds from rust-src.
            command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
        }
        command.env("CARGO_TARGET_DIR", self.target_dir());
        Ok(command)
    }

    /// The folder in which cargo leaves what it builds with `profile`.
    pub fn output(&self, profile: &str) -> PathBuf {
        self.target_dir().join(self.target).join(profile)
    }

    /// Two compilers that share a folder would keep rebuilding each other's work.
    fn target_dir(&self) -> PathBuf {
        paths::target(if self.conda.is_some() { "cross-conda" } else { "cross" })
    }
}

fn has_library(rustc: &Path, target: &str) -> Result<bool> {
    let folder = program(rustc).args(["--print", "target-libdir", "--target", target]).read()?;
    Ok(fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()))
}
