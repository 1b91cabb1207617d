//! `tictactoe convert`.

use clap::Args;
use tictactoe_reader::RecordFormat;

use crate::args::{self, Setup, Source};
use crate::failure::Failure;
use crate::failure::Result;
use crate::reports::Format;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe convert --game renju --file game.psq --to sgf > game.sgf
  tictactoe convert --game gomoku --file match.sgf --to moves --rows bottom";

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
        self.source.for_each(&self.setup, Format::Text, |_, game, printer| {
            let record =
                self.to.write(&game, None).map_err(|why| Failure::BadGame(why.to_string()))?;
            Ok(printer.print_text(&record)?)
        })
    }
}
