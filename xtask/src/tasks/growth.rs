//! `cargo xtask growth`: measures how the command's time and memory grow with its work.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::support::command::{Run, cargo, program};
use crate::support::figures::{self, Manual, count, number, time};
use crate::support::paths;
use crate::support::system::SystemProgram;

/// A child's peak memory starts from its parent's, so the parent has to be this small program.
const GNU_TIME: SystemProgram =
    SystemProgram { names: &["gtime", "time"], packages: &["time"], advice: "install GNU time" };

const RUNS: usize = 3;

/// A proof too small to need its table, then a long one, which has to reuse it.
const SOLVES: [&str; 3] = [
    "solve --game 4,4,4 --memory 1000",
    "solve --game 10,7,5 --time 10 --memory 4",
    "solve --game 10,7,5 --time 10 --memory 32",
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
    let (timer, report) = (GNU_TIME.ensure()?, tempfile::NamedTempFile::new()?);
    let (mut fastest, mut kibibytes) = (u128::MAX, 0_u32);
    for _ in 0..RUNS {
        let mut command = program(&timer);
        command.args(["--format=%M", "--output"]).arg(report.path()).arg(binary()).args(args);
        let start = Instant::now();
        command.stdout(Stdio::null()).run()?;
        fastest = fastest.min(start.elapsed().as_nanos());
        kibibytes = kibibytes.max(fs::read_to_string(&report)?.trim().parse()?);
    }
    Ok((fastest as f64, format!("{} MB", number(f64::from(kibibytes) * 1024.0 / 1e6))))
}
