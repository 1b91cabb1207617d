//! `tictactoe analyze`.

use clap::{Args, value_parser};
use tictactoe_games::{Bot, Level, Solver};

use crate::args::{self, Effort, Resources, Setup, Source};
use crate::failure::{Failure, Result};
use crate::live::LiveLines;
use crate::reports::{AnalysisReport, Format};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe analyze X.O/.O./..X
  tictactoe analyze --moves '5 1 9' --level normal
  tictactoe analyze --game renju --rows bottom --moves 'h8 i9 j10' --lines 3
  tictactoe analyze --game terni-slide --format json
  tictactoe export | tictactoe analyze --file - --format csv

With neither --time nor --nodes, a position gets 3 seconds.";

#[derive(Debug, Args)]
pub struct Analyze {
    #[command(flatten)]
    source: Source,

    /// Add how this player would choose
    #[arg(long, value_parser = args::level(), ignore_case = true)]
    level: Option<Level>,

    /// In five in a row, give the engine's best N moves
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=400))]
    lines: Option<u16>,

    /// How to print the results
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    resources: Resources,
}

impl Analyze {
    pub fn start(&self) -> Result {
        let variant = self.setup.variant()?;
        let limits = self.resources.add_to(self.effort.limits()).or_default_time();
        let mut bot = match self.level {
            Some(level) if self.source.has_own_games(&self.setup) => Some(Bot::new(level, 0)),
            level => level.map(|level| Bot::for_game(variant, level, 0)).transpose()?,
        };
        let mut columns = None;
        let (mut solver, watch) = (Solver::new(), Watch::new("nodes")?);
        self.source.for_each(&self.setup, self.format, |entry, printer| {
            let (game, variant) = (&entry.game, entry.game.variant());
            if self.format == Format::Csv && *columns.get_or_insert(variant) != variant {
                return Err(Failure::BadGame(format!(
                    "a table holds one game, and this is {variant}"
                )));
            }
            let study = watch.over(|stop| {
                let (lines, mut live) =
                    (self.lines.map_or(1, usize::from), LiveLines::new(self.lines.is_some()));
                solver.study_lines(game, bot.as_mut(), lines, limits.stop(stop), &mut |it| {
                    live.show(it);
                })
            })?;
            printer.print(
                &AnalysisReport::new(&entry, study, self.level).with_lines(self.lines.is_some()),
            )?;
            if !variant.is_solved() {
                printer.flush()?;
            }
            watch.uninterrupted()
        })
    }
}
