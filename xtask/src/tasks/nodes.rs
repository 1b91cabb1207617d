//! `cargo xtask nodes [PATH]...`: the engine's nodes a second, beside those of other engines.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::support::command::{Run, cargo, program};
use crate::support::figures::Manual;
use crate::support::paths;

/// Even positions of freestyle gomoku, as `column,row` from black's first move.
const POSITIONS: [&str; 4] =
    ["2,2 7,7 3,4", "1,7 6,7 2,9 5,5", "12,2 8,6 11,5 9,8 13,6", "3,11 7,8 5,12 6,6 1,9 8,10 4,9"];
const MILLISECONDS: u32 = 1000;
/// One thread and two take turns this often, and the best run of each counts.
const RUNS: usize = 3;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Other programs that speak the Gomocup protocol, and report "node N" in a MESSAGE
    others: Vec<PathBuf>,
    #[command(flatten)]
    manual: Manual,
}

pub fn run(Args { others, manual }: &Args) -> Result<()> {
    cargo().args(["build", "--release", "--bin", "pbrain-tictactoe"]).run()?;
    let mut table =
        "| Engine | Nodes a second | On two threads | Ratio |\n|---|--:|--:|--:|".to_owned();
    for path in [paths::target("release").join("pbrain-tictactoe")].iter().chain(others) {
        let (mut one, mut two) = (0.0_f64, 0.0_f64);
        for _ in 0..RUNS {
            (one, two) = (one.max(speed(path, 1)?), two.max(speed(path, 2)?));
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        table += &format!(
            "\n| {name} | {:.2} million | {:.2} million | {:.2} |",
            one / 1e6,
            two / 1e6,
            two / one
        );
    }
    println!("{table}");
    manual.update("nodes", &table)
}

fn speed(path: &Path, threads: usize) -> Result<f64> {
    let (mut nodes, mut seconds) = (0.0, 0.0);
    for position in POSITIONS {
        let engine = program(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut engine = engine.with_context(|| format!("cannot start {}", path.display()))?;
        let (mut input, output) =
            engine.stdin.take().zip(engine.stdout.take()).context("no pipes")?;
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        writeln!(
            input,
            "INFO thread_num {threads}\nINFO timeout_turn {MILLISECONDS}\nINFO timeout_match 0\nSTART 15"
        )?;
        lines.find(|line| line.trim() == "OK").context("it did not start")?;

        let stones = Vec::from_iter(position.split(' '));
        let board = stones
            .iter()
            .enumerate()
            .map(|(index, stone)| format!("{stone},{}\n", 1 + (stones.len() - index) % 2));
        let start = Instant::now();
        writeln!(input, "BOARD\n{}DONE", String::from_iter(board))?;
        let messages = lines.take_while(|line| line.starts_with("MESSAGE"));
        nodes +=
            messages.filter_map(|line| nodes_in(&line)).last().context("it reported no nodes")?;
        seconds += start.elapsed().as_secs_f64();
        writeln!(input, "END")?;
        engine.wait()?;
    }
    Ok(nodes / seconds)
}

/// The count in `nodes 1234` or `Node 1234K`.
fn nodes_in(message: &str) -> Option<f64> {
    let mut words = message.split(' ').skip_while(|word| !word.to_lowercase().starts_with("node"));
    words.nth(1)?.replace('K', "e3").replace('M', "e6").parse().ok()
}
