//! `cargo xtask semver REV`: checks the stable crates' interfaces against a git revision.

use std::env::consts::EXE_SUFFIX;

use anyhow::{Context, Result};

use crate::support::command::{Run, cargo, program};
use crate::support::paths;

/// The tool reads rustdoc's unstable JSON, so a newer Rust may need a newer release here.
const TOOL_VERSION: &str = "0.51.0";

/// The crates whose interfaces are promised.
const STABLE: [&str; 5] = [
    "tictactoe-core",
    "tictactoe-games",
    "tictactoe-engine",
    "tictactoe-checker",
    "tictactoe-prover",
];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The tag, branch or commit whose users must not break
    revision: String,
}

pub fn run(Args { revision }: &Args) -> Result<()> {
    // Before the install, so that a wrong name is reported at once.
    let commit = program("git")
        .args(["rev-parse", "--verify", "--quiet", "--end-of-options"])
        .arg(format!("{revision}^{{commit}}"))
        .read()
        .with_context(|| format!("{revision:?} is not a revision of this repository"))?;

    let folder = paths::tools()?.join(format!("cargo-semver-checks-{TOOL_VERSION}"));
    let tool = folder.join("bin").join(format!("cargo-semver-checks{EXE_SUFFIX}"));
    if !tool.exists() {
        // It runs for seconds, so optimising it would cost more time than it saves.
        cargo()
            .args(["install", "--locked", "--debug", "--config=profile.dev.debug=false"])
            .arg(r#"--config=profile.dev.package."*".opt-level=0"#)
            .args([&format!("cargo-semver-checks@{TOOL_VERSION}"), "--root"])
            .arg(folder)
            .run()?;
    }
    let existed = |name: &&str| {
        let folder = format!("{commit}:crates/{name}");
        program("git").args(["rev-parse", "--verify", "--quiet", &folder]).read().is_ok()
    };
    program(tool)
        .args(["semver-checks", "--all-features"])
        .args(STABLE.into_iter().filter(existed).map(|name| format!("--package={name}")))
        .args(["--release-type", "minor", "--baseline-rev", &commit])
        .run()
}
