//! `cargo xtask values`: proves empty boards, and keeps the manual's map of known values.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, bail};

use crate::support::command::{Run, tictactoe};
use crate::support::figures::{self, Manual};
use crate::support::paths;

const PAGE: &str = "proofs.md";
const HEADER: [&str; 5] = ["Game", "Value", "Nodes", "Time", "Certificate"];
/// A certificate is made too for a proof of at most so many nodes.
const MOST_CERTIFIED_NODES: u64 = 4_000_000;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The columns, rows and k of each board to prove, such as 8,8,5. The map keeps its other rows
    #[arg(required = true)]
    games: Vec<String>,
    #[command(flatten)]
    manual: Manual,
}

pub fn run(Args { games, manual }: &Args) -> Result<()> {
    let page = fs::read_to_string(figures::path(PAGE))?;
    let (before, old, after) = figures::section(&page, "values")?;
    let cells = |line: &str| {
        Vec::from_iter(line.trim_matches('|').split('|').map(|it| it.trim().to_owned()))
    };
    let mut rows = Vec::from_iter(old.lines().filter_map(|line| cells(line).try_into().ok()));
    for game in games {
        rows.push(prove(game)?);
    }
    let rows = BTreeMap::from_iter(rows.into_iter().filter_map(|row| Some((order(&row[0])?, row))));
    let table = figures::table(HEADER, rows.into_values());
    println!("{table}");
    if manual.write {
        fs::write(figures::path(PAGE), format!("{before}\n{table}{after}"))?;
    }
    Ok(())
}

/// By k, and then by size.
fn order(game: &str) -> Option<[usize; 3]> {
    let sizes = game.split(',').map(|size| size.parse().ok()).collect::<Option<Vec<usize>>>()?;
    let [columns, rows, k] = sizes.try_into().ok()?;
    Some([k, columns * rows, columns])
}

fn prove(game: &str) -> Result<[String; 5]> {
    order(game).with_context(|| format!("{game:?} is not three numbers, such as 8,8,5"))?;
    let solve = || tictactoe(&["solve", "--game", game, "--format", "json"]);
    let report: serde_json::Value = serde_json::from_str(&solve().read()?)?;
    let (Some(value), Some(nodes), Some(seconds)) =
        (report["value"].as_str(), report["nodes"].as_u64(), report["seconds"].as_f64())
    else {
        bail!("the report on {game} lacks a field");
    };
    let kept = paths::root().join("proofs").join(format!("{}.proof", game.replace(',', "x")));
    let certificate = if kept.exists() {
        format!("{}, in `proofs/`", size(kept.metadata()?.len()))
    } else if nodes <= MOST_CERTIFIED_NODES {
        let file = paths::target("values.proof");
        solve().arg("--certificate").arg(&file).read()?;
        size(file.metadata()?.len())
    } else {
        "not made".into()
    };
    Ok([
        game.into(),
        value.into(),
        figures::count(nodes),
        figures::time(1e9 * seconds),
        certificate,
    ])
}

fn size(bytes: u64) -> String {
    match bytes {
        ..1_000 => format!("{bytes} B"),
        1_000..1_000_000 => format!("{} KB", bytes / 1_000),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}
