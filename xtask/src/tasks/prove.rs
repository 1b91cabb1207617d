//! `cargo xtask prove`: verifies a certificate in `proofs/`, or makes it again.

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::support::command::{Run, cargo};
use crate::support::paths;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// `gomoku`, or the columns, rows and k of an empty board, such as 14,14,5
    game: String,
    /// Search for the proof even if `proofs/` has one, and replace that. It resumes if interrupted
    #[arg(long)]
    afresh: bool,
}

pub fn run(Args { game, afresh }: &Args) -> Result<()> {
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
    let claim = tictactoe(&["verify", "--format", "json"]).arg(&certificate).read()?;
    let claim: serde_json::Value = serde_json::from_str(&claim)?;
    let [proved, board, value] =
        ["game", "board", "value"].map(|key| claim[key].as_str().unwrap_or("?"));
    let is_empty = board.chars().all(|cell| cell == '.' || cell == '/');
    ensure!(proved == game && is_empty, "{} proves another position", certificate.display());
    println!("Verified: the empty board of {game} is a {value} for the first player.");
    Ok(())
}

fn tictactoe(args: &[&str]) -> Command {
    let mut command = cargo();
    command.args(["run", "--release", "--quiet", "--package", "tictactoe-cli", "--"]).args(args);
    command
}
