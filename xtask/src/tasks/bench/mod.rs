//! `cargo xtask bench`: times the core beside other libraries.

mod chart;

use std::fs;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::support::command::{Run, benchmark};
use crate::support::figures::{self, Manual, count, number, time};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Run only the rows of one game
    #[arg(value_parser = ["3x3", "mnk"], conflicts_with = "write")]
    game: Option<String>,
    /// Print one JSON object a row, which also has the slower peers' times
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    manual: Manual,
}

#[derive(Deserialize)]
struct Row {
    work: String,
    ours_ns: f64,
    peer: String,
    peer_ns: f64,
    ratio: f64,
    target: Option<f64>,
    nodes: Option<u64>,
}

impl Row {
    fn is_missed(&self) -> bool {
        self.target.is_some_and(|target| self.ratio < target)
    }
}

pub fn run(args: &Args) -> Result<()> {
    eprintln!("This takes a few minutes. The figures are best on an idle machine.");
    let json = benchmark("compare").args(&args.game).read()?;
    let rows: Result<Vec<Row>, _> = json.lines().map(serde_json::from_str).collect();
    let rows = rows.context("the comparison printed something that is not a row")?;
    let table = table(&rows);
    println!("{}", if args.json { &json } else { table.trim_end() });
    if args.manual.write {
        fs::write(figures::path("speed.svg"), chart::draw(&rows))?;
    }
    args.manual.update("bench", &table)
}

fn table(rows: &[Row]) -> String {
    let header = ["Work", "Ours", "Fastest peer", "Its time", "Ratio", "Target", "Our nodes"];
    let cells = rows.iter().map(|row| {
        let verdict = if row.is_missed() { ", missed" } else { "" };
        let target = |target: f64| match target {
            ..1.0 => format!("{target}×{verdict}"),
            _ => format!("{}×{verdict}", count(target as u64)),
        };
        [
            row.work.clone(),
            time(row.ours_ns),
            row.peer.clone(),
            time(row.peer_ns),
            format!("{}×", number(row.ratio)),
            row.target.map(target).unwrap_or_default(),
            row.nodes.map(count).unwrap_or_default(),
        ]
    });
    figures::table(header, cells)
}
