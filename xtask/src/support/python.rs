//! Python, and the tools that build and check its package.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::command::{Run, program};
use super::paths;
use super::system::SystemProgram;

const PYTHON: SystemProgram = SystemProgram {
    names: &["python3", "python"],
    packages: &["python3", "python3-venv"],
    advice: "install Python 3.11 or later, or name the other suites to leave this one out",
};

/// A virtual environment.
#[derive(Debug)]
pub struct Environment(PathBuf);

impl Environment {
    /// An empty one, in `folder`.
    pub fn new(folder: &Path) -> Result<Self> {
        let made = program(PYTHON.ensure()?).args(["-m", "venv", "--clear"]).arg(folder).run();
        made.context("Python cannot make a virtual environment; Debian needs python3-venv")?;
        Ok(Self(folder.into()))
    }

    /// The one with the development tools, which are installed if missing or out of date.
    pub fn with_tools() -> Result<Self> {
        let (folder, list) = (paths::target("python"), "requirements-dev.txt");
        let (wanted, installed) =
            (fs::read(paths::python_package().join(list))?, folder.join(list));
        if fs::read(&installed).ok().as_ref() != Some(&wanted) {
            Self::new(&folder)?.install().args(["--requirement", list]).run()?;
            fs::write(installed, wanted)?;
        }
        Ok(Self(folder))
    }

    /// Its interpreter, set to run in the package's folder.
    pub fn python(&self) -> Command {
        let programs = self.0.join(if cfg!(windows) { "Scripts" } else { "bin" });
        let mut python = program(programs.join(format!("python{EXE_SUFFIX}")));
        python.current_dir(paths::python_package()).env("VIRTUAL_ENV", &self.0);
        python.env_remove("CONDA_PREFIX");
        python
    }

    /// `python -m` with these words.
    pub fn module(&self, words: &[&str]) -> Command {
        let mut python = self.python();
        python.arg("-m").args(words);
        python
    }

    /// `pip install`, for the packages that follow.
    pub fn install(&self) -> Command {
        self.module(&["pip", "install", "--quiet", "--no-compile", "--disable-pip-version-check"])
    }
}
