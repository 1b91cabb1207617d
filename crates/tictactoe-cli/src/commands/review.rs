//! `tictactoe review`.

use clap::Args;
use tictactoe_games::Solver;

use crate::args::{Effort, Resources, Setup, Source};
use crate::failure::{Failure, Result};
use crate::reports::{Format, ReviewReport};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe review --moves '5 2 1 9 7 3 4'
  tictactoe review --game renju --file game.psq

With neither --time nor --nodes, each move gets a fixed number of nodes.";

#[derive(Debug, Args)]
pub struct Review {
    #[command(flatten)]
    source: Source,

    /// How to print the review
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    resources: Resources,
}

impl Review {
    pub fn start(&self) -> Result {
        let (mut solver, watch) = (Solver::new(), Watch::new("nodes")?);
        let limits = self.resources.add_to(self.effort.limits());
        self.source.for_each(&self.setup, self.format, |line, game, printer| {
            if game.moves().is_empty() {
                return Err(Failure::BadGame(
                    "there are no moves to review: give --moves, or a game record with --file"
                        .into(),
                ));
            }
            let review =
                watch.over(|stop| solver.review(&game, limits.stop(stop), &mut |_, _| ()))?;
            printer.print(&ReviewReport { line, game, review })?;
            printer.flush()?;
            watch.uninterrupted()
        })
    }
}
