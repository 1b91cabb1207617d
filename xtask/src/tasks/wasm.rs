//! `cargo xtask wasm`: builds the JavaScript package.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use wasm_bindgen_cli_support::Bindgen;

use crate::support::command::Run;
use crate::support::paths;
use crate::support::toolchain::{Toolchain, WASM};

const PROFILE: &str = "wasm";
/// The package's WebAssembly as a module of JavaScript, for development servers.
pub const INLINE: &str = "inline.js";

pub fn run() -> Result<()> {
    build_package()?;
    eprintln!("The package is ready in {}", paths::npm_package().display());
    Ok(())
}

/// Builds everything into the npm package, and returns the folder of generated files.
///
/// The page loads the same build when it first needs the engine. It alone needs simd128.
pub fn build_package() -> Result<PathBuf> {
    let folder = paths::npm_package().join("pkg");
    build("master", "3", &folder)?;
    let inline = BASE64_STANDARD.encode(fs::read(folder.join("tictactoe_bg.wasm"))?);
    fs::write(folder.join(INLINE), format!("export default \"{inline}\";\n"))?;
    fs::write(
        folder.join("inline.d.ts"),
        "declare const base64: string;\nexport default base64;\n",
    )?;
    Ok(folder)
}

/// Builds every game without the engine, for the page, and returns its folder.
pub fn build_games() -> Result<PathBuf> {
    let folder = paths::target("wasm-games");
    // The searches are worth a larger download.
    build("full", "3", &folder)?;
    Ok(folder)
}

/// Builds the 3×3 game alone, for the page's first load, and returns its folder.
pub fn build_small() -> Result<PathBuf> {
    let folder = paths::target("wasm-3x3");
    build("", "'z'", &folder)?;
    Ok(folder)
}

fn build(features: &str, opt_level: &str, folder: &Path) -> Result<()> {
    let toolchain = Toolchain::for_target(WASM)?;
    let mut cargo = toolchain.cargo("build")?;
    // Only for our own crates, so that the builds share their dependencies.
    for package in ["core", "engine", "games", "wasm"] {
        let level = if package == "wasm" || package == "games" { "'z'" } else { opt_level };
        cargo.arg(format!(
            "--config=profile.{PROFILE}.package.tictactoe-{package}.opt-level={level}"
        ));
    }
    if features == "master" {
        cargo.arg(format!("--config=target.{WASM}.rustflags=['-Ctarget-feature=+simd128']"));
    }
    cargo.args(["--package", "tictactoe-wasm", "--profile", PROFILE, "--no-default-features"]);
    cargo.args(["--features", features]).run()?;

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
