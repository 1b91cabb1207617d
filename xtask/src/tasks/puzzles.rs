//! `cargo xtask puzzles`: makes the page's puzzles again, with `tictactoe puzzles`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::support::command::{Run, cargo, program};
use crate::support::paths;

/// Each set's game, which names its file too, and its size.
const SETS: [(&str, &str); 3] = [("tictactoe", "20"), ("gomoku", "100"), ("renju", "100")];

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The sets to make; all if none is named
    #[arg(value_parser = SETS.map(|(game, _)| game))]
    sets: Vec<String>,

    /// The seed of the games that they are taken from
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// A `tictactoe` to run, instead of building one
    #[arg(long, value_name = "PATH")]
    command: Option<PathBuf>,
}

#[derive(Debug, Deserialize)]
struct Puzzle {
    board: String,
    turn: String,
    plies: usize,
    variation: Vec<String>,
}

pub fn run(Args { sets, seed, command }: &Args) -> Result<()> {
    for (game, count) in SETS {
        if !sets.is_empty() && !sets.iter().any(|set| set == game) {
            continue;
        }
        let mut maker = command.as_ref().map_or_else(cargo, program);
        if command.is_none() {
            maker.args(["run", "--release", "--package=tictactoe-cli", "--bin=tictactoe", "--"]);
        }
        eprintln!("Making {count} puzzles of {game}");
        maker.args(["puzzles", "--format", "json", "--game", game, "--count", count]);
        let lines = maker.arg(format!("--seed={seed}")).read()?;
        let mut puzzles: Vec<Puzzle> =
            lines.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
        puzzles.sort_by_key(|puzzle| puzzle.plies);

        let path = paths::npm_package().join(format!("www/puzzles/{game}.json"));
        let entries: Vec<_> = puzzles.iter().map(entry).collect();
        fs::write(&path, format!("[\n{}\n]\n", entries.join(",\n")))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// A puzzle as JSON, laid out as the JavaScript formatter wants it.
fn entry(Puzzle { board, turn, plies, variation }: &Puzzle) -> String {
    format!(
        r#"  {{
    "board": {board:?},
    "turn": {turn:?},
    "plies": {plies},
    "variation": {variation:?}
  }}"#
    )
}
