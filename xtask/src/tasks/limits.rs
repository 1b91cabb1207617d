//! `cargo xtask limits`: measures how well time limits are kept.

use anyhow::Result;

use crate::support::command::{Run, benchmark};
use crate::support::figures::Manual;

pub fn run(manual: &Manual) -> Result<()> {
    let table = benchmark("limits").read()?;
    println!("{table}");
    manual.update("limits", &table)
}
