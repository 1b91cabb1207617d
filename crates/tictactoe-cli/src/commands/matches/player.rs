//! One side of a match: a level of ours, a proof, or another program.

use std::ffi::OsStr;
use std::fmt;
use std::path::PathBuf;

use clap::builder::{PossibleValue, TypedValueParser};
use tictactoe_games::{Bot, Game, Level, Limits, Move, ParseLevelError, Variant};
use tictactoe_reader::escape;

use super::brain::Brain;
use crate::args::{Certificate, CheckLimits, Effort, PROOF};
use crate::failure::Result;

/// A player as the command line names it.
#[derive(Clone, Debug)]
pub enum Entrant {
    Level(Level),
    Engine(PathBuf),
    Proof(PathBuf),
}

#[derive(Clone)]
pub struct Parser;

impl TypedValueParser for Parser {
    type Value = Entrant;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Entrant, clap::Error> {
        let parse = |text: &str| match (text.strip_prefix("engine:"), text.strip_prefix(PROOF)) {
            (Some(path), _) => Ok(Entrant::Engine(path.into())),
            (_, Some(path)) => Ok(Entrant::Proof(path.into())),
            _ => text
                .parse()
                .map(Entrant::Level)
                .map_err(|why: ParseLevelError| format!("{why}, engine:PATH or proof:PATH")),
        };
        parse.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.iter().map(|level| PossibleValue::new(level.name()))))
    }
}

impl Entrant {
    /// Its certificate, if it is a proof. That is read first, since it can settle the game.
    pub fn certificate(&self) -> Result<Option<Certificate>> {
        let Self::Proof(path) = self else { return Ok(None) };
        Certificate::check(path, &CheckLimits::NONE).map(Some)
    }

    pub fn enter(
        &self,
        certificate: Option<Certificate>,
        variant: Variant,
        seed: u64,
        effort: &Effort,
    ) -> Result<Player> {
        Ok(match (self, certificate) {
            (Self::Level(level), _) => Player::Bot(Bot::for_game(variant, *level, seed)?.into()),
            (_, Some(certificate)) => Player::Proof(certificate.into()),
            (Self::Engine(path) | Self::Proof(path), None) => {
                Player::Brain(Brain::new(path, variant, effort)?.into())
            }
        })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Engine(path) | Self::Proof(path) => {
                f.pad(&escape(&path.file_name().unwrap_or_default().to_string_lossy()))
            }
        }
    }
}

pub enum Player {
    Bot(Box<Bot>),
    Brain(Box<Brain>),
    Proof(Box<Certificate>),
}

pub enum Answer {
    Move(Move),
    /// It gave no move, for this reason.
    Forfeit(String),
}

impl Player {
    pub fn begin_game(&mut self) -> Result {
        if let Self::Brain(brain) = self { brain.begin_game() } else { Ok(()) }
    }

    /// `stop` is the one in `limits`.
    pub fn choose(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        stop: crate::watch::Stop<'_>,
    ) -> Result<Answer> {
        let choice = match self {
            Self::Bot(bot) => bot.choose(game, limits)?.ok_or_else(|| "it has no move".into()),
            Self::Proof(proof) => proof.choose(game)?.ok_or_else(|| "it has no move".into()),
            Self::Brain(brain) => brain.choose(game, stop),
        };
        Ok(choice.map_or_else(Answer::Forfeit, Answer::Move))
    }
}
