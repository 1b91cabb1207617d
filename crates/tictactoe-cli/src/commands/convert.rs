//! `tictactoe convert`.

use clap::Args;
use tictactoe_reader::RecordFormat;

use crate::args::{self, Setup, Source};
use crate::failure::{Failure, Result, warn};
use crate::reports::Format;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe convert --file game.psq --to sgf > game.sgf
  tictactoe convert --file match.sgf --to moves --rows bottom";

#[derive(Debug, Args)]
pub struct Convert {
    #[command(flatten)]
    source: Source,

    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = args::named::<RecordFormat>(["sgf", "psq", "moves"]))]
    to: RecordFormat,

    #[command(flatten)]
    setup: Setup,
}

impl Convert {
    pub fn start(&self) -> Result {
        let (chosen, mut left_out, mut count) = (self.setup.variant()?, Vec::new(), 0);
        let result = self.source.for_each(&self.setup, Format::Text, |entry, printer| {
            let record = entry.into_record();
            let text = record
                .write_for(self.to, chosen)
                .map_err(|why| Failure::BadGame(why.to_string()))?;
            for part in record.left_out(self.to) {
                left_out.extend((!left_out.contains(&part)).then_some(part));
            }
            count += 1;
            Ok(printer.print_text(&text)?)
        });
        if !left_out.is_empty() {
            warn(format_args!(
                "note: left out, since only SGF holds everything: {}",
                left_out.join(", ")
            ));
        }
        if count > 1 && self.to == RecordFormat::Psq {
            warn("note: Piskvork opens only the first game of a file");
        }
        result
    }
}
