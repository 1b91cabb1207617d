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
    /// These three are absent where no peer can do the work.
    peer: Option<String>,
    peer_ns: Option<f64>,
    ratio: Option<f64>,
    nodes: Option<u64>,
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
    let header = ["Work", "Ours", "Fastest peer", "Its time", "Ratio", "Our nodes"];
    let cells = rows.iter().map(|row| {
        [
            row.work.clone(),
            time(row.ours_ns),
            row.peer.clone().unwrap_or_default(),
            row.peer_ns.map(time).unwrap_or_default(),
            row.ratio.map(|ratio| format!("{}×", number(ratio))).unwrap_or_default(),
            row.nodes.map(count).unwrap_or_default(),
        ]
    });
    figures::table(header, cells)
}
