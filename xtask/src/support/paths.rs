//! Where things are.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

/// The workspace's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// A folder under `target`, for a task's output.
pub fn target(name: &str) -> PathBuf {
    root().join("target").join(name)
}

/// The WebAssembly crate, which is also the npm package.
pub fn npm_package() -> PathBuf {
    root().join("crates").join("tictactoe-wasm")
}

/// The PyO3 crate, which is also the Python package.
pub fn python_package() -> PathBuf {
    root().join("crates/tictactoe-py")
}

/// The firmware, which is a workspace of its own.
pub fn firmware() -> PathBuf {
    root().join("examples").join("firmware")
}

/// The folder for installed tools, shared by every checkout.
pub fn tools() -> Result<PathBuf> {
    match env::var_os("TICTACTOE_TOOLS").filter(|folder| !folder.is_empty()) {
        Some(folder) => Ok(std::path::absolute(folder)?),
        None => dirs::cache_dir()
            .map(|cache| cache.join("tictactoe"))
            .context("there is no cache folder: set TICTACTOE_TOOLS to a folder for tools"),
    }
}

/// Removes `folder` if it is there, so that nothing from an earlier run survives.
pub fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}
