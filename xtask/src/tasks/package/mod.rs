//! `cargo xtask package`: makes the crates, the npm tarball and the wheel, and tries them as a user would.

mod npm;
mod python;
mod rust;

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::support::paths;

/// What every package carries beside its code.
const PAPERS: [&str; 3] = ["LICENSE-APACHE", "LICENSE-MIT", "README.md"];

pub fn run() -> Result<()> {
    let output = paths::target("packages");
    paths::remove(&output)?;
    fs::create_dir_all(&output)?;
    // Outside the checkout, where no file or setting of the workspace can help.
    let scratch = tempfile::tempdir()?;

    let crates = rust::pack(&output, scratch.path())?;
    rust::try_crates(&crates, scratch.path())?;
    rust::try_git(scratch.path())?;
    let tarball = npm::pack(&output, scratch.path())?;
    npm::try_tarball(&tarball, scratch.path())?;
    python::try_wheel(&python::pack(&output)?, scratch.path())?;
    println!("The packages work, and are in {}", output.display());
    Ok(())
}

fn check_papers(package: &Path) -> Result<()> {
    for name in PAPERS {
        let found = fs::read(package.join(name)).unwrap_or_default();
        let is_whole = match name {
            "README.md" => !found.is_empty(),
            // Each crate has copies, since a checkout on Windows turns a link into a file of its path.
            _ => found == fs::read(paths::root().join(name))?,
        };
        ensure!(is_whole, "{} lacks its {name}", package.display());
    }
    Ok(())
}

fn check_output(what: &str, output: &str, expected: &str) -> Result<()> {
    ensure!(output.contains(expected), "{what} did not print {expected:?}, but:\n{output}");
    println!("ok: {what}");
    Ok(())
}
