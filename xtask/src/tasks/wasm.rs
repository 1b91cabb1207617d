//! `cargo xtask wasm`: builds the JavaScript package.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use crate::support::command::Run;
use crate::support::paths;
use crate::support::toolchain::{Toolchain, WASM};

const PROFILE: &str = "wasm";

pub fn run() -> Result<()> {
    build_package()?;
    eprintln!("The package is ready in {}", paths::npm_package().display());
    Ok(())
}

/// Builds every game into the npm package, and returns the folder of generated files.
pub fn build_package() -> Result<PathBuf> {
    let folder = paths::npm_package().join("pkg");
    // The searches are worth a larger download.
    build(&[], "3", &folder)?;
    Ok(folder)
}

/// Builds the 3×3 game alone, for the page's first load, and returns its folder.
pub fn build_small() -> Result<PathBuf> {
    let folder = paths::target("wasm-3x3");
    build(&["--no-default-features"], "'z'", &folder)?;
    Ok(folder)
}

fn build(cargo_args: &[&str], opt_level: &str, folder: &Path) -> Result<()> {
    let toolchain = Toolchain::for_target(WASM)?;
    let mut cargo = toolchain.cargo("build")?;
    // Only for our own crates, so that the two builds share their dependencies.
    for package in ["tictactoe-core", "tictactoe-wasm"] {
        cargo.arg(format!("--config=profile.{PROFILE}.package.{package}.opt-level={opt_level}"));
    }
    cargo.args(["--package", "tictactoe-wasm", "--profile", PROFILE]).args(cargo_args).run()?;

    paths::remove(folder)?;
    Bindgen::new()
        .input_path(toolchain.output(PROFILE).join("tictactoe_wasm.wasm"))
        .out_name("tictactoe")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
