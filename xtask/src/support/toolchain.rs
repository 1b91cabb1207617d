//! Finds or installs a Rust toolchain that can build for another target.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail};

use super::command::{Run, cargo, program};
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
    conda: Option<PathBuf>,
}

impl Toolchain {
    /// Takes the first that works: what is installed, `rustup target add`, micromamba.
    pub fn for_target(target: &'static str) -> Result<Self> {
        let own = Self { target, conda: None };
        if has_library(Path::new("rustc"), target)? {
            return Ok(own);
        }
        let prefix = paths::tools()?.join(format!("rust-{CONDA_RUST}"));
        // Written last, so that an interrupted install is done again.
        let complete = prefix.join(".complete");
        if !complete.exists() {
            if program("rustup").args(["target", "add", target]).run().is_ok() {
                return Ok(own);
            }
            if which::which("micromamba").is_err() {
                bail!(
                    "Rust's {target} target is not installed: run `rustup target add {target}`, \
                     or put micromamba on PATH to take it from conda-forge"
                );
            }
            eprintln!("rustup cannot add {target}, so Rust {CONDA_RUST} comes from conda-forge");
            install_from_conda(&prefix)?;
            fs::write(complete, "")?;
        }
        Ok(Self { target, conda: Some(prefix) })
    }

    /// `cargo SUBCOMMAND --target TARGET`, ready for more arguments.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut command = match &self.conda {
            None => cargo(),
            Some(prefix) => self.conda_cargo(&prefix.join("bin"))?,
        };
        command.args([subcommand, "--target", self.target]);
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

    fn conda_cargo(&self, bin: &Path) -> Result<Command> {
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin.to_owned()].into_iter().chain(env::split_paths(&path)))?;
        let rustc = bin.join("rustc");
        let mut command = program(bin.join("cargo"));
        command.env("PATH", path).env("RUSTC", &rustc).env_remove("CARGO");
        if !has_library(&rustc, self.target)? {
            // A bare-metal target needs only `core`, which builds from rust-src.
            command.env("RUSTC_BOOTSTRAP", "1").arg("-Zbuild-std=core");
        }
        Ok(command)
    }
}

fn has_library(rustc: &Path, target: &str) -> Result<bool> {
    let folder = program(rustc).args(["--print", "target-libdir", "--target", target]).read()?;
    Ok(fs::read_dir(folder).is_ok_and(|mut files| files.next().is_some()))
}

fn install_from_conda(prefix: &Path) -> Result<()> {
    paths::remove(prefix)?;
    let packages = ["rust", "rust-src", &format!("rust-std-{WASM}")];
    program("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(prefix)
        .args(packages.map(|package| format!("{package}={CONDA_RUST}")))
        .run()
}
