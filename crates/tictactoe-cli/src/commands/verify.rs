//! `tictactoe verify`.

use std::path::PathBuf;

use clap::Args;
use tictactoe_games::Rows;
use tictactoe_reader::play_moves;

use crate::args::{self, Certificate, CheckLimits};
use crate::failure::Result;
use crate::reports::{ClaimReport, Format, Printer};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe solve --game 7,7,5 --certificate draw.proof
  tictactoe verify draw.proof
  tictactoe verify draw.proof --moves d4

It exits with 1 unless the certificate proves its claim. Past a limit, it gives no verdict.";

#[derive(Debug, Args)]
pub struct Verify {
    /// The certificate, or - for standard input
    file: PathBuf,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// Also give the proved strategy's move after these, such as "h8 h9", or "" for its first
    #[arg(long, value_parser = args::text())]
    moves: Option<String>,

    /// The edge from which the names of cells count rows
    #[arg(
        long,
        value_name = "EDGE",
        default_value = "top",
        ignore_case = true,
        requires = "moves"
    )]
    #[arg(value_parser = args::named::<Rows>(["top", "bottom"]))]
    rows: Rows,

    #[command(flatten)]
    limits: CheckLimits,
}

impl Verify {
    pub fn start(&self) -> Result {
        let mut certificate = Certificate::check(&self.file, &self.limits)?;
        let mut report = ClaimReport::new(certificate.claim());
        if let Some(moves) = &self.moves {
            let mut game = certificate.start(certificate.variant()?.with_rows(self.rows))?;
            play_moves(&mut game, moves)?;
            report.mv = Some(certificate.choose(&game)?);
        }
        Ok(Printer::print_one(self.format, &report)?)
    }
}
