//! `cargo xtask custom`: times the searches of a user's own game beside other libraries.

use std::path::{PathBuf, absolute};

use anyhow::Result;

use crate::support::command::{Run, benchmark};
use crate::support::figures::Manual;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Positions of Connect Four, each a line of its columns and its score
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    manual: Manual,
}

pub fn run(Args { files, manual }: &Args) -> Result<()> {
    let files = files.iter().map(absolute).collect::<Result<Vec<_>, _>>()?;
    let tables = benchmark("custom").args(files).read()?;
    println!("{tables}");
    manual.update_section("custom", "custom FILE...", &tables)
}
