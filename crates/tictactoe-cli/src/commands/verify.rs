//! `tictactoe verify`.

use std::path::PathBuf;

use clap::Args;
use tictactoe_checker::{Error, MAX_BYTES, verify_until};

use crate::args;
use crate::failure::{Failure, Result};
use crate::reports::{ClaimReport, Format, Printer};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe solve --game 7,7,5 --certificate draw.proof
  tictactoe verify draw.proof

It exits with 1 unless the certificate proves its claim.";

#[derive(Debug, Args)]
pub struct Verify {
    /// The certificate, or - for standard input
    file: PathBuf,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

impl Verify {
    pub fn start(&self) -> Result {
        let (name, input) = args::open(&self.file)?;
        if self.file.metadata().is_ok_and(|file| file.len() > MAX_BYTES as u64) {
            return Err(Failure::Refused(format!("{name}: {}", Error::TooLarge)));
        }
        match Watch::new("positions")?.over(|stop| verify_until(input, stop)) {
            Ok(claim) => Ok(Printer::print_one(self.format, &ClaimReport::new(&claim))?),
            Err(Error::Stopped) => Err(Failure::Interrupted),
            Err(error) => Err(Failure::Refused(format!("{name}: {error}"))),
        }
    }
}
