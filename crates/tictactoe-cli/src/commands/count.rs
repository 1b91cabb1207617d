//! `tictactoe count`.

use clap::Args;
use tictactoe_core::minimax;

use crate::args::{self, Setup};
use crate::failure::Result;
use crate::reports::{CountsReport, Format, Printer};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe count
  tictactoe count --moves 5 --format json";

#[derive(Debug, Args)]
pub struct Count {
    /// The root of the tree [default: the empty board]
    #[arg(value_parser = args::text())]
    position: Option<String>,

    /// How to print the counts
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,
}

impl Count {
    pub fn start(&self) -> Result {
        let root = self.setup.classic_board("count", self.position.as_deref())?;
        Ok(Printer::print_one(self.format, &CountsReport(minimax::count(&root.tictactoe()?)))?)
    }
}
