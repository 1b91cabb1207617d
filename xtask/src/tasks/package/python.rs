//! The Python wheel.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::check_output;
use crate::support::command::Run;
use crate::support::python::Environment;

pub fn pack(output: &Path) -> Result<PathBuf> {
    Environment::with_tools()?
        .module(&["maturin", "build", "--release", "--out"])
        .arg(output)
        .run()?;
    let mut files = fs::read_dir(output)?.flatten().map(|file| file.path());
    files.find(|path| path.extension().is_some_and(|it| it == "whl")).context("no wheel was made")
}

pub fn try_wheel(wheel: &Path, scratch: &Path) -> Result<()> {
    let user = Environment::new(&scratch.join("python-user"))?;
    user.install().arg(wheel).run()?;
    let script = "import tictactoe; print(tictactoe.solve(tictactoe.Game('4,3,3')))";
    let output = user.python().args(["-c", script]).current_dir(scratch).read()?;
    check_output("the Python package, from its wheel", &output, "value='win'")
}
