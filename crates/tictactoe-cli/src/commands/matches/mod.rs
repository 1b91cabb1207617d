//! `tictactoe match`.

use clap::{Args, value_parser};
use tictactoe_core::minimax::Tally;
use tictactoe_core::{Difficulty, Mark, Odds};
use tictactoe_reader::Variant;

use crate::args::{self, Seed, Setup};
use crate::failure::{Failure, Result};
use crate::games::{OnAnyGame, Playable, play_for};
use crate::reports::{Format, OddsReport, Printer};
use crate::watch::Watch;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe match hard random
  tictactoe match easy normal --moves 5
  tictactoe match normal easy --game 5,5,4 --rounds 10 --seed 1";

#[derive(Debug, Args)]
#[command(mut_arg("seed", |seed| seed.requires("rounds")))]
pub struct Match {
    /// The level that plays X
    #[arg(value_parser = args::level(), ignore_case = true)]
    x_level: Difficulty,

    /// The level that plays O
    #[arg(value_parser = args::level(), ignore_case = true)]
    o_level: Difficulty,

    /// Play this many games and count. Without it the odds are exact, on 3×3 only
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    rounds: Option<u64>,

    #[command(flatten)]
    seed: Seed,

    /// Begin each game at this position
    #[arg(long, value_name = "POSITION", value_parser = args::text(), allow_hyphen_values = true)]
    from: Option<String>,

    /// How to print the result
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    setup: Setup,
}

impl Match {
    pub fn start(&self) -> Result {
        match (self.setup.variant()?, self.rounds) {
            (variant, Some(rounds)) => Rounds(self, rounds).run_on(variant),
            (Variant::Classic, None) => self.exact(),
            (_, None) => Err(Failure::Usage("exact odds are for 3×3 only: add --rounds N".into())),
        }
    }

    fn exact(&self) -> Result {
        let start = self.setup.classic_board("match", self.from.as_deref())?;
        let odds = Odds::between(&self.x_level, &self.o_level, &start);
        Ok(Printer::print_one(self.format, &OddsReport::exact([self.x_level, self.o_level], odds))?)
    }
}

/// A match of so many games.
struct Rounds<'a>(&'a Match, u64);

impl OnAnyGame for Rounds<'_> {
    fn run<P: Playable>(self, empty: P) -> Result {
        let Self(command, rounds) = self;
        let opening = command.setup.game(empty, command.from.as_deref())?;
        let (levels, seed) = ([command.x_level, command.o_level], command.seed.or_random()?);
        // With one seed, the two sides would make the same draws.
        let (mut x, mut o) = (P::bot(levels[0], seed)?, P::bot(levels[1], !seed)?);

        let (watch, mut tally) = (Watch::new(None, "games")?, Tally::default());
        watch.over(|stop| {
            while tally.total() < rounds && !stop(tally.total()) {
                let mut game = opening.clone();
                // Asking before each move lets Ctrl-C cut a long game short.
                while game.outcome().is_none() && !(P::IS_SLOW && stop(tally.total())) {
                    let bot = if game.turn() == Mark::X { &mut x } else { &mut o };
                    play_for(bot, &mut game);
                }
                let Some(outcome) = game.outcome() else { break };
                tally.record(outcome);
            }
        });
        if tally.total() > 0 {
            Printer::print_one(command.format, &OddsReport::played(levels, tally, seed))?;
        }
        watch.uninterrupted()
    }
}
