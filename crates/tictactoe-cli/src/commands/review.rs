//! `tictactoe review`.

use clap::{Args, ValueEnum};
use tictactoe_games::Solver;
use tictactoe_reader::RecordFormat;

use crate::args::{Effort, Resources, Setup, Source};
use crate::failure::{Failure, Result};
use crate::reports::{Format, ReviewReport, annotate};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe review --moves '5 2 1 9 7 3 4'
  tictactoe review --file game.psq --format sgf > reviewed.sgf

With neither --time nor --nodes, each move gets a fixed number of nodes.";

#[derive(Debug, Args)]
pub struct Review {
    #[command(flatten)]
    source: Source,

    /// How to print the review
    #[arg(long, default_value = "text", ignore_case = true)]
    format: ReviewFormat,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    resources: Resources,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum ReviewFormat {
    Text,
    Json,
    Csv,
    Sgf,
}

impl Review {
    pub fn start(&self) -> Result {
        let (mut solver, watch) = (Solver::new(), Watch::new("nodes")?);
        let limits = self.resources.add_to(self.effort.limits());
        let format = match self.format {
            ReviewFormat::Text | ReviewFormat::Sgf => Format::Text,
            ReviewFormat::Json => Format::Json,
            ReviewFormat::Csv => Format::Csv,
        };
        self.source.for_each(&self.setup, format, |entry, printer| {
            let (line, game, mut record) = (entry.line, entry.game.clone(), entry.into_record());
            if game.moves().is_empty() {
                return Err(Failure::BadGame(
                    "there are no moves to review: give --moves, or a game record with --file"
                        .into(),
                ));
            }
            let mut review =
                watch.over(|stop| solver.review(&game, limits.stop(stop), &mut |_, _| ()))?;
            if let Some(winner) = record.result().and_then(|result| result.outcome.winner()) {
                review.award(winner);
            }
            if self.format == ReviewFormat::Sgf {
                let bad_game = |why: &dyn ToString| Failure::BadGame(why.to_string());
                annotate(&mut record, &review).map_err(|why| bad_game(&why))?;
                printer
                    .print_text(&record.write(RecordFormat::Sgf).map_err(|why| bad_game(&why))?)?;
            } else {
                printer.print(&ReviewReport { line, record, review })?;
            }
            printer.flush()?;
            watch.uninterrupted()
        })
    }
}
