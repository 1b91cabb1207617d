//! `cargo xtask wins`: measures how many won positions are proved in two seconds.

use anyhow::Result;

use crate::support::command::{Run, benchmark};
use crate::support::figures::Manual;

pub fn run(manual: &Manual) -> Result<()> {
    let table = benchmark("wins").read()?;
    println!("{table}");
    manual.update("wins", &table)
}
