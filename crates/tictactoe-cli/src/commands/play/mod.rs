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
use tictactoe_games::{Bot, Level, Mark};
use tictactoe_reader::Record;

use self::seats::{Mind, Opponent, OpponentParser, PROOF_NAME, Seats, Side};
use self::session::{Action, Event, HUMAN, Session};
use crate::archive::Archive;
use crate::args::{self, Certificate, CheckLimits, Effort, Entry, Seed, Setup};
use crate::english;
use crate::failure::{Failure, Result};
use crate::storage;

pub const EXAMPLES: &str = "\
Examples:
  tictactoe play --level hard --mark coin
  tictactoe play --two-players --game terni-slide
  tictactoe play --game renju --level master --mark o --save games.sgf
  tictactoe play --file games.sgf --save games.sgf
  printf '5\\nhint\\n' | tictactoe play --seed 1";

#[derive(Debug, Args)]
pub struct Play {
    /// How well the computer plays: a name, in five in a row 1 to 20, or proof:PATH for a certificate [default: as in --file, or else normal]
    #[arg(long, value_parser = OpponentParser, ignore_case = true)]
    level: Option<Opponent>,

    /// Your mark. A coin is tossed for each game [default: as in --file, or else x]
    #[arg(long, ignore_case = true)]
    mark: Option<Side>,

    /// Play another person instead of the computer
    #[arg(long, conflicts_with_all = ["level", "mark"])]
    two_players: bool,

    /// Begin each game at this position
    #[arg(long, value_name = "POSITION", value_parser = args::text(), allow_hyphen_values = true)]
    from: Option<String>,

    /// Go on with the last game in this file
    #[arg(long, value_name = "PATH", conflicts_with = "from")]
    file: Option<PathBuf>,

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
        let proof = match &self.level {
            Some(Opponent::Proof(path)) => Some(Certificate::check(path, &CheckLimits::NONE)?),
            _ => None,
        };
        let saved =
            self.file.as_deref().map(|path| args::read_games(path, &self.setup)).transpose()?;
        let saved = saved.and_then(|mut games| games.pop()).map(Entry::into_record);
        let opening = match (&saved, &proof) {
            (Some(record), _) => record.game(),
            (None, Some(proof)) => proof.opening(&self.setup, self.from.as_deref())?,
            (None, None) => self.setup.game(self.from.as_deref())?,
        };
        if let Some(outcome) = opening.outcome() {
            let result = english::result(outcome);
            return Err(Failure::Refused(format!("that game is already over: {result}")));
        }
        let seed = self.seed.or_random()?;
        let mut seats = match (self.opponent(saved.as_ref())?, proof) {
            (None, _) => Seats::TwoPeople,
            (Some((level, side)), None) => {
                let bot = Bot::for_game(opening.variant(), level, seed)?;
                Seats::against_computer(Mind::Bot(bot.into()), side, seed)
            }
            (Some((_, side)), Some(proof)) => {
                let side = self.side_against(&proof, side)?;
                Seats::against_computer(Mind::Proof(proof.into()), side, seed)
            }
        };
        seats.require_an_answer(&opening)?;
        let archive = self.save.as_deref().map(|path| Archive::open(path, &[opening.start()]));
        let (mut archive, mut session) =
            (archive.transpose()?, Session::new(opening, seats, self.effort.limits(), seed));
        if let Some(record) = &saved {
            session.resume(record.game());
            let is_same_file = self
                .file
                .as_ref()
                .zip(self.save.as_ref())
                .is_some_and(|(a, b)| storage::is_same_file(a, b));
            archive.iter_mut().filter(|_| is_same_file).for_each(|archive| archive.resume(record));
        }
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

    /// The computer's level and the person's side, unless two people play. The flags decide, and
    /// after them the names in a game that we saved.
    fn opponent(&self, saved: Option<&Record>) -> Result<Option<(Level, Side)>> {
        let [x, o] =
            [Mark::X, Mark::O].map(|side| saved.and_then(|it| it.player(side)).unwrap_or_default());
        let (name, side) = if o == HUMAN && x != HUMAN { (&x, Side::O) } else { (&o, Side::X) };
        let were_two = x == HUMAN && o == HUMAN && self.level.is_none() && self.mark.is_none();
        let level = match self.level {
            _ if self.two_players || were_two => return Ok(None),
            Some(Opponent::Level(level)) => level,
            None if name == PROOF_NAME => {
                let why = "that game is against a proof: add --level proof:PATH, or another level";
                return Err(Failure::Refused(why.into()));
            }
            _ => name.parse().unwrap_or(Level::Normal),
        };
        Ok(Some((level, self.mark.unwrap_or(side))))
    }

    /// A proof of a win plays only the winner, so the person has the other side.
    fn side_against(&self, proof: &Certificate, in_a_draw: Side) -> Result<Side> {
        let Some(loser) = proof.loser() else { return Ok(in_a_draw) };
        let side = if loser == Mark::X { Side::X } else { Side::O };
        match self.mark {
            Some(mark) if mark != side => Err(proof
                .refusal(format!("it plays only {}, so --mark must be {loser}", loser.opponent()))),
            _ => Ok(side),
        }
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
        match (&mut archive, &event) {
            (Some(archive), Event::Began) => archive.keep(),
            (Some(archive), Event::Moved(..) | Event::Undid(_)) => {
                archive.update(session.game(), session.players())?;
            }
            _ => {}
        }
    }
}
