//! `tictactoe puzzles`.

use clap::{Args, value_parser};

use crate::args::{Effort, GameChoice, Seed};
use crate::failure::{Failure, Result};
use crate::reports::{Format, Printer, PuzzleReport};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe puzzles --count 3
  tictactoe puzzles --game renju --count 2 --seed 1 --format json

--time and --nodes bound the search for each puzzle.";

#[derive(Debug, Args)]
pub struct Puzzles {
    /// How many to make. They are wins in 3, 5, 7, 9 and 11 plies in turn
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u64).range(1..))]
    count: u64,

    #[command(flatten)]
    seed: Seed,

    /// How to print the puzzles
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    game: GameChoice,

    #[command(flatten)]
    effort: Effort,
}

impl Puzzles {
    pub fn start(&self) -> Result {
        let mut puzzles =
            tictactoe_games::Puzzles::new(self.game.variant()?, self.seed.or_random()?);
        let (mut printer, watch) = (Printer::new(self.format), Watch::new("nodes")?);
        let limits = self.effort.limits();
        for made in 0..self.count {
            let puzzle = watch.over(|stop| puzzles.find(limits.stop(stop)))?;
            watch.uninterrupted()?;
            let no_more = || {
                let within = if limits.is_bounded() { " within the limit" } else { "" };
                Failure::Refused(format!(
                    "this game gave {made} puzzles, and no more were found{within}"
                ))
            };
            printer.print(&PuzzleReport(puzzle.ok_or_else(no_more)?))?;
            printer.flush()?;
        }
        Ok(())
    }
}
