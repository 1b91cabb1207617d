//! Finds or installs Lean, and builds the proved checker in `proofs/lean`.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::command::{Run, program};
use super::conda::Conda;
use super::paths;

/// Checks the proof, and gives the path of the program that it is about.
pub fn build_checker() -> Result<PathBuf> {
    let folder = paths::root().join("proofs").join("lean");
    // elan reads the same file, and installs that release itself.
    let toolchain = fs::read_to_string(folder.join("lean-toolchain"))?;
    let (_, version) =
        toolchain.trim().rsplit_once(":v").context("lean-toolchain has no version")?;
    let conda = Conda::new("lean", version)?;
    let mut lake = if !conda.is_installed() && which::which("elan").is_ok() {
        let mut elan = program("elan");
        elan.args(["run", "--install", toolchain.trim(), "lake"]);
        elan
    } else {
        if !conda.is_installed() {
            conda.install(&["lean4"], "elan")?;
        }
        conda.program("lake")?
    };
    lake.arg("build").current_dir(&folder).run()?;
    Ok(folder.join(format!(".lake/build/bin/mnk-verify{EXE_SUFFIX}")))
}
