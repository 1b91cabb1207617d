//! `cargo xtask prove`: verifies a certificate in `proofs/`, or makes it again.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::support::command::{Run, program, tictactoe};
use crate::support::{lean, paths};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// `gomoku`, or the columns, rows and k of an empty board, such as 14,14,5
    game: String,
    /// Search for the proof even if `proofs/` has one, and replace that. It resumes if interrupted
    #[arg(long)]
    afresh: bool,
    /// Verify it with the checker that is proved sound in Lean, which is installed if need be
    #[arg(long)]
    formal: bool,
}

pub fn run(Args { game, afresh, formal }: &Args) -> Result<()> {
    let game = game.replace("gomoku", "15,15,5").replace('x', ",");
    let name = game.replace(',', "x");
    let certificate = paths::root().join("proofs").join(format!("{name}.proof"));
    if *afresh || !certificate.exists() {
        let checkpoint = paths::target(&format!("{name}.checkpoint"));
        let threads = std::thread::available_parallelism()?.get().min(256).to_string();
        let mut solve = tictactoe(&["solve", "--game", &game, "--threads", &threads]);
        solve.arg("--certificate").arg(&certificate).arg("--checkpoint").arg(&checkpoint).run()?;
        fs::remove_file(checkpoint)?;
    }

    // A valid certificate of some other position must not pass for this one.
    let [proved, board, value] =
        if *formal { by_lean(&certificate)? } else { by_rust(&certificate)? };
    let is_empty = board.chars().all(|cell| cell == '.' || cell == '/');
    ensure!(proved == game && is_empty, "{} proves another position", certificate.display());
    let checker = if *formal { " by the proved checker" } else { "" };
    println!("Verified{checker}: the empty board of {game} is a {value} for the first player.");
    Ok(())
}

/// The game, the board and the value that a certificate proves.
fn by_rust(certificate: &Path) -> Result<[String; 3]> {
    let claim = tictactoe(&["verify", "--format", "json"]).arg(certificate).read()?;
    let claim: serde_json::Value = serde_json::from_str(&claim)?;
    Ok(["game", "board", "value"].map(|key| claim[key].as_str().unwrap_or("?").to_owned()))
}

/// The same, from a line such as `proved: 3,3,3 .../.../... is a draw for X, who is to move`.
fn by_lean(certificate: &Path) -> Result<[String; 3]> {
    let output = program(lean::build_checker()?).arg(certificate).output()?;
    let verdict = String::from_utf8_lossy(&output.stdout);
    match Vec::from_iter(verdict.split(' '))[..] {
        ["proved:", game, board, "is", "a", value, ..] => {
            Ok([game, board, value].map(str::to_owned))
        }
        _ => bail!("{}: {} ({})", certificate.display(), verdict.trim(), output.status),
    }
}
