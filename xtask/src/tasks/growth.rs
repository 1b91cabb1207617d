//! `cargo xtask growth`: measures how the command's time and memory grow with its work.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

use crate::support::command::{Run, cargo, program};
use crate::support::figures::{self, Manual, count, number, time};
use crate::support::paths;

const RUNS: usize = 3;

/// A proof too small to need its table, then one that cannot finish in time and so fills it.
const SOLVES: [&str; 3] = [
    "solve --game 4,4,4 --memory 1000",
    "solve --game gomoku --time 10 --memory 1",
    "solve --game gomoku --time 10 --memory 16",
];

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    manual: Manual,
}

pub fn run(args: &Args) -> Result<()> {
    let mut build = cargo();
    build.args(["build", "--release", "--package", "tictactoe-cli"]);
    build.env("CARGO_TARGET_DIR", paths::target("")).run()?;
    let export = program(binary()).args(["export", "--format", "csv"]).read()?;
    let boards: Vec<_> = export.lines().skip(1).filter_map(|row| row.split(',').next()).collect();

    let mut rows = Vec::new();
    for positions in [100_000, 1_000_000] {
        let file = tempfile::NamedTempFile::new()?;
        let mut writer = BufWriter::new(File::create(&file)?);
        boards.iter().cycle().take(positions).try_for_each(|board| writeln!(writer, "{board}"))?;
        writer.flush()?;
        let path = file.path().to_str().context("the temporary folder's name is not UTF-8")?;
        let (nanoseconds, memory) = measure(&["analyze", "--format", "json", "--file", path])?;
        let work = format!("`analyze --format json --file`, {} positions", count(positions as u64));
        rows.push([work, time(nanoseconds), number(positions as f64 / nanoseconds * 1e9), memory]);
    }
    for solve in SOLVES {
        let (nanoseconds, memory) = measure(&Vec::from_iter(solve.split(' ')))?;
        rows.push([format!("`{solve}`"), time(nanoseconds), String::new(), memory]);
    }
    let table = figures::table(["Command", "Time", "Positions a second", "Peak memory"], rows);
    print!("{table}");
    args.manual.update("growth", &table)
}

fn binary() -> PathBuf {
    paths::target("release").join("tictactoe")
}

/// The best time in nanoseconds, and the most memory, over a few runs.
fn measure(args: &[&str]) -> Result<(f64, String)> {
    let (mut fastest, mut bytes) = (u128::MAX, 0);
    for _ in 0..RUNS {
        let start = Instant::now();
        let usage = program(binary()).args(args).stdout(Stdio::null()).spawn()?.wait4()?;
        fastest = fastest.min(start.elapsed().as_nanos());
        bytes = bytes.max(usage.rusage.maxrss);
        ensure!(usage.status.success(), "`tictactoe {}` failed", args.join(" "));
    }
    Ok((fastest as f64, format!("{} MB", number(bytes as f64 / 1e6))))
}
