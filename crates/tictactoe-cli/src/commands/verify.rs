//! `tictactoe verify`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use tictactoe_checker::{Error, MAX_BYTES, verify_within};

use crate::args;
use crate::failure::{Failure, Result};
use crate::reports::{ClaimReport, Format, Printer};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe solve --game 7,7,5 --certificate draw.proof
  tictactoe verify draw.proof

It exits with 1 unless the certificate proves its claim. Past a limit, it gives no verdict.";

#[derive(Debug, Args)]
pub struct Verify {
    /// The certificate, or - for standard input
    file: PathBuf,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "600", value_parser = args::seconds)]
    #[arg(allow_negative_numbers = true)]
    time: Duration,

    /// The most memory to take, the certificate included
    #[arg(long, value_name = "MB", default_value = "1000", value_parser = args::megabytes)]
    #[arg(allow_negative_numbers = true)]
    memory: u64,
}

impl Verify {
    pub fn start(&self) -> Result {
        let (name, input) = args::open(&self.file)?;
        if self.file.metadata().is_ok_and(|file| file.len() > MAX_BYTES as u64) {
            return Err(Failure::Refused(format!("{name}: {}", Error::TooLarge)));
        }
        let (watch, start, bytes) =
            (Watch::new("positions")?, Instant::now(), args::bytes(self.memory));
        let no_verdict = |why: String| Err(Failure::Refused(format!("{name}: no verdict: {why}")));
        let is_late = || start.elapsed() > self.time;
        match watch.over(|stop| verify_within(input, bytes, |count| stop(count) || is_late())) {
            Ok(claim) => Ok(Printer::print_one(self.format, &ClaimReport::new(&claim))?),
            Err(Error::Stopped) if is_late() => no_verdict(format!(
                "the check takes over {} s; allow more with --time",
                self.time.as_secs_f64()
            )),
            Err(error @ Error::Memory) => {
                no_verdict(format!("{error}; --memory allows {} MB", self.memory))
            }
            Err(Error::Stopped) => Err(Failure::Interrupted),
            Err(error) => Err(Failure::Refused(format!("{name}: {error}"))),
        }
    }
}
