//! `cargo xtask ladder`: plays each gomoku level against the one below it.

use anyhow::Result;

use crate::support::command::{Run, benchmark};
use crate::support::figures::Manual;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The games in a match. The quickest levels play three times as many, and the slowest a fifth
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Play the numbered levels instead, up to this one
    #[arg(long, value_name = "LEVEL", num_args = 0..=1, default_missing_value = "20")]
    numbered: Option<u8>,
    #[command(flatten)]
    manual: Manual,
}

pub fn run(args: &Args) -> Result<()> {
    let table = benchmark("ladder")
        .arg(args.games.to_string())
        .args(args.numbered.map(|top| top.to_string()))
        .read()?;
    println!("{table}");
    match args.numbered {
        Some(top) => {
            args.manual.update_section("numbered", &format!("ladder --numbered {top}"), &table)
        }
        None => args.manual.update("ladder", &table),
    }
}
