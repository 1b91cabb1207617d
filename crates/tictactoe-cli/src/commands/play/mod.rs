//! `tictactoe play`: one loop, for any game, on a full [`screen`] or in plain [`lines`].

mod hint;
mod lines;
mod screen;
mod seats;
mod session;
mod typed;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::Args;
use tictactoe_games::Level;

use self::seats::{Seats, Side};
use self::session::{Action, Event, Session};
use crate::archive::Archive;
use crate::args::{self, Effort, Seed, Setup};
use crate::english;
use crate::failure::{Failure, Result};

pub const EXAMPLES: &str = "\
Examples:
  tictactoe play --level hard --mark coin
  tictactoe play --two-players --game terni-slide
  tictactoe play --game renju --level master --mark o --save games.sgf
  printf '5\\nhint\\n' | tictactoe play --seed 1";

#[derive(Debug, Args)]
pub struct Play {
    /// How well the computer plays
    #[arg(long, default_value = "normal", value_parser = args::level(), ignore_case = true)]
    level: Level,

    /// Your mark. A coin is tossed for each game
    #[arg(long, default_value = "x", ignore_case = true)]
    mark: Side,

    /// Play another person instead of the computer
    #[arg(long, conflicts_with_all = ["level", "mark"])]
    two_players: bool,

    /// Begin each game at this position
    #[arg(long, value_name = "POSITION", value_parser = args::text(), allow_hyphen_values = true)]
    from: Option<String>,

    /// Add the games to this file: .sgf, .psq, or else a list of moves
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,

    #[command(flatten)]
    seed: Seed,

    #[command(flatten)]
    setup: Setup,

    #[command(flatten)]
    effort: Effort,
}

impl Play {
    pub fn start(&self) -> Result {
        let opening = self.setup.game(self.from.as_deref())?;
        if let Some(outcome) = opening.outcome() {
            let result = english::result(outcome);
            return Err(Failure::Refused(format!("that game is already over: {result}")));
        }
        let seed = self.seed.or_random()?;
        let seats = match self.two_players {
            true => Seats::TwoPeople,
            false => Seats::against_computer(opening.variant(), self.level, self.mark, seed)?,
        };
        let archive =
            self.save.as_deref().map(|path| Archive::open(path, [opening.start()])).transpose()?;
        let mut session = Session::new(opening, seats, self.effort.limits(), seed);
        if has_screen() {
            play(&mut session, screen::Screen::open()?, archive)?;
            // The screen is gone, so leave the game where it can still be read.
            lines::show_board(&session)?;
        } else {
            play(&mut session, lines::Lines, archive)?;
        }
        if !session.game().moves().is_empty() {
            writeln!(io::stdout(), "Moves: {}", english::joined(session.game().moves(), " "))?;
        }
        Ok(())
    }
}

fn has_screen() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// A way to talk to the people who play.
trait Frontend: Sync {
    /// Shows what has just happened.
    fn tell(&mut self, session: &Session, event: &Event) -> Result;

    /// Waits for what they want next.
    fn ask(&mut self, session: &Session) -> Result<Action>;

    /// Whether they have asked to quit while the computer thinks.
    fn is_interrupted(&self) -> bool {
        false
    }
}

fn play(
    session: &mut Session,
    mut frontend: impl Frontend,
    mut archive: Option<Archive>,
) -> Result {
    let mut event = Event::Began;
    loop {
        match (&mut archive, &event) {
            (Some(archive), Event::Began) => archive.keep(),
            (Some(archive), Event::Moved(..) | Event::Undid(_)) => {
                archive.update(session.game(), session.players())?;
            }
            _ => {}
        }
        frontend.tell(session, &event)?;
        event = match session.let_computer_move(&|_| frontend.is_interrupted())? {
            Some(event) => event,
            None => match frontend
                .ask(session)
                .and_then(|action| session.apply(action, &|_| frontend.is_interrupted()))?
            {
                Some(event) => event,
                None => return Ok(()),
            },
        };
    }
}
