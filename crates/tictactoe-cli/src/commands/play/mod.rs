//! `tictactoe play`: one loop, for any game, on a full [`screen`] or in plain [`lines`].

mod adviser;
mod lines;
mod screen;
mod seats;
mod session;
mod typed;

use std::io::{self, IsTerminal, Write};

use clap::Args;
use tictactoe_core::Difficulty;

use self::seats::{Seats, Side};
use self::session::{Action, Event, Session};
use crate::args::{self, Seed, Setup};
use crate::failure::{Failure, Result};
use crate::games::{OnAnyGame, Playable};
use crate::words;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe play --level hard --mark coin
  tictactoe play --two-players --game terni-slide
  tictactoe play --game gomoku --mark o
  printf '5\\nhint\\n' | tictactoe play --seed 1";

#[derive(Debug, Args)]
pub struct Play {
    /// How well the computer plays
    #[arg(long, default_value = "normal", value_parser = args::level(), ignore_case = true)]
    level: Difficulty,

    /// Your mark. A coin is tossed for each game
    #[arg(long, default_value = "x", ignore_case = true)]
    mark: Side,

    /// Play another person instead of the computer
    #[arg(long, conflicts_with_all = ["level", "mark"])]
    two_players: bool,

    /// Begin each game at this position
    #[arg(long, value_name = "POSITION", value_parser = args::text(), allow_hyphen_values = true)]
    from: Option<String>,

    #[command(flatten)]
    seed: Seed,

    #[command(flatten)]
    setup: Setup,
}

impl Play {
    pub fn start(&self) -> Result {
        self.run_on(self.setup.variant()?)
    }
}

impl OnAnyGame for &Play {
    fn run<P: Playable>(self, empty: P) -> Result {
        let opening = self.setup.game(empty, self.from.as_deref())?;
        if let Some(outcome) = opening.outcome() {
            let result = words::result(outcome);
            return Err(Failure::Refused(format!("that game is already over: {result}")));
        }
        let seed = self.seed.or_random()?;
        let seats = match self.two_players {
            true => Seats::TwoPeople,
            false => Seats::against_computer(self.level, self.mark, seed)?,
        };
        let mut session = Session::new(opening, seats, seed);
        if has_screen() {
            play(&mut session, screen::Screen::open()?)?;
            // The screen is gone, so leave the game where it can still be read.
            lines::show_board(&session)?;
        } else {
            play(&mut session, lines::Lines)?;
        }
        if !session.game().moves().is_empty() {
            writeln!(io::stdout(), "Moves: {}", words::joined(session.game().moves(), " "))?;
        }
        Ok(())
    }
}

fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// A way to talk to the people who play.
trait Frontend<P: Playable> {
    /// Shows what has just happened.
    fn tell(&mut self, session: &Session<P>, event: &Event<P::Move>) -> Result;

    /// Waits for what they want next.
    fn ask(&mut self, session: &Session<P>) -> Result<Action<P::Move>>;
}

fn play<P: Playable>(session: &mut Session<P>, mut frontend: impl Frontend<P>) -> Result {
    let mut event = Event::Began;
    loop {
        frontend.tell(session, &event)?;
        event = match session.let_computer_move() {
            Some(event) => event,
            None => match frontend.ask(session).and_then(|action| session.apply(action))? {
                Some(event) => event,
                None => return Ok(()),
            },
        };
    }
}
