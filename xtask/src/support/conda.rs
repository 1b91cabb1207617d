//! Compilers from conda-forge, for machines where their own installers are missing or cannot download.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use super::command::{Run, program};
use super::paths;

/// One release of Rust or of Lean in the tools folder.
#[derive(Debug)]
pub struct Conda {
    version: String,
    prefix: PathBuf,
}

impl Conda {
    /// That release, installed or not.
    pub fn new(name: &str, version: &str) -> Result<Self> {
        Ok(Self {
            version: version.into(),
            prefix: paths::tools()?.join(format!("{name}-{version}")),
        })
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
        eprintln!(
            "`{otherwise}` did not work, so {} {} comes from conda-forge",
            packages[0], self.version
        );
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
        let mut command = self.program("cargo")?;
        command.env("RUSTC", self.rustc()).env_remove("CARGO");
        Ok(command)
    }

    /// One of its programs, with the others first on `PATH`.
    pub fn program(&self, name: &str) -> Result<Command> {
        let (bin, path) = (self.prefix.join("bin"), env::var_os("PATH").unwrap_or_default());
        let mut command = program(bin.join(name));
        command.env("PATH", env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?);
        Ok(command)
    }

    /// Written last, so that an interrupted install is done again.
    fn receipt(&self) -> PathBuf {
        self.prefix.join(".complete")
    }
}
