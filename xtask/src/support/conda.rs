//! Rust from conda-forge, for machines where rustup cannot download.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use super::command::{Run, program};
use super::paths;

/// One release of Rust in the tools folder.
#[derive(Debug)]
pub struct CondaRust {
    version: &'static str,
    prefix: PathBuf,
}

impl CondaRust {
    /// That release, installed or not.
    pub fn new(version: &'static str) -> Result<Self> {
        Ok(Self { version, prefix: paths::tools()?.join(format!("rust-{version}")) })
    }

    pub fn is_installed(&self) -> bool {
        self.receipt().exists()
    }

    /// Installs these conda packages. `otherwise` is the command to advise without micromamba.
    pub fn install(&self, packages: &[&str], otherwise: &str) -> Result<()> {
        ensure!(
            which::which("micromamba").is_ok(),
            "this task needs `{otherwise}` to work, or else micromamba on PATH"
        );
        eprintln!("`{otherwise}` did not work, so Rust {} comes from conda-forge", self.version);
        paths::remove(&self.prefix)?;
        program("micromamba")
            .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&self.prefix)
            .args(packages.iter().map(|package| format!("{package}={}", self.version)))
            .run()?;
        Ok(fs::write(self.receipt(), "")?)
    }

    pub fn rustc(&self) -> PathBuf {
        self.prefix.join("bin").join("rustc")
    }

    pub fn cargo(&self) -> Result<Command> {
        let (bin, path) = (self.prefix.join("bin"), env::var_os("PATH").unwrap_or_default());
        let mut command = program(bin.join("cargo"));
        let path = env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?;
        command.env("PATH", path).env("RUSTC", self.rustc()).env_remove("CARGO");
        Ok(command)
    }

    /// Written last, so that an interrupted install is done again.
    fn receipt(&self) -> PathBuf {
        self.prefix.join(".complete")
    }
}
