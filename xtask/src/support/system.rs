//! Programs that come from the system's package manager.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};

use super::command::{Run, program};

/// A program that a task needs, and how to get it.
#[derive(Debug)]
pub struct SystemProgram {
    /// The names or full paths that it goes by, the preferred one first.
    pub names: &'static [&'static str],
    /// The Debian packages that provide it.
    pub packages: &'static [&'static str],
    /// What to do where those cannot be installed.
    pub advice: &'static str,
}

impl SystemProgram {
    /// The program, if it is installed.
    pub fn find(&self) -> Option<PathBuf> {
        self.names.iter().find_map(|name| which::which(name).ok())
    }

    /// The program, installed first if that takes no password.
    pub fn ensure(&self) -> Result<PathBuf> {
        if let Some(path) = self.find() {
            return Ok(path);
        }
        let missing = || format!("{} is not installed: {}", self.names[0], self.advice);
        install(self.packages).with_context(missing)?;
        self.find().with_context(missing)
    }
}

fn install(packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() {
        bail!("this system has no apt-get to install it with");
    }
    // Taking root's rights is the user's decision, so this never calls sudo.
    if program("id").arg("-u").read()? != "0" {
        bail!("installing it needs root: sudo apt-get install {}", packages.join(" "));
    }
    program("apt-get").args(["update", "-qq"]).run()?;
    program("apt-get")
        .args(["install", "-qq", "--yes", "--no-install-recommends"])
        .args(packages)
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()
}
