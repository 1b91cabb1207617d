//! Who plays which mark.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::ValueEnum;
use clap::builder::{PossibleValue, TypedValueParser};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_games::{Bot, Game, Level, Limits, Mark, Move, Variant};

use crate::args::{self, Certificate, PROOF};
use crate::failure::Result;

/// What the score and a record call a proof.
pub const PROOF_NAME: &str = "proof";

/// The mark that a person asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Side {
    X,
    O,
    Coin,
}

/// What `--level` names.
#[derive(Clone, Debug)]
pub enum Opponent {
    Level(Level),
    Proof(PathBuf),
}

#[derive(Clone)]
pub struct OpponentParser;

impl TypedValueParser for OpponentParser {
    type Value = Opponent;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Opponent, clap::Error> {
        match value.to_str().and_then(|text| text.strip_prefix(PROOF)) {
            Some(path) => Ok(Opponent::Proof(path.into())),
            None => args::level().parse_ref(command, arg, value).map(Opponent::Level),
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Level::ALL.iter().map(|level| PossibleValue::new(level.name()))))
    }
}

/// What chooses the computer's moves.
pub enum Mind {
    Bot(Box<Bot>),
    Proof(Box<Certificate>),
}

impl Mind {
    /// What the score and a record call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Bot(bot) => bot.level().name(),
            Self::Proof(_) => PROOF_NAME,
        }
    }

    pub fn choose(&mut self, game: &Game, limits: Limits<'_>) -> Result<Option<Move>> {
        match self {
            Self::Bot(bot) => Ok(bot.choose(game, limits)?),
            Self::Proof(certificate) => certificate.choose(game),
        }
    }
}

pub enum Seats {
    TwoPeople,
    AgainstComputer(Box<Computer>),
}

pub struct Computer {
    pub mind: Mind,
    pub mark: Mark,
    persons_side: Side,
    coin: Xoshiro256PlusPlus,
}

impl Seats {
    pub fn against_computer(mind: Mind, persons_side: Side, seed: u64) -> Self {
        // With the bot's own seed, the toss would foretell its first move.
        let coin = Xoshiro256PlusPlus::seed_from_u64(!seed);
        let mut computer = Computer { mind, mark: Mark::O, persons_side, coin };
        computer.take_seat();
        Self::AgainstComputer(computer.into())
    }

    /// Fails if a person is to move in `game`, and a proof would have no answer.
    pub fn require_an_answer(&mut self, game: &Game) -> Result {
        if let Self::AgainstComputer(computer) = self
            && computer.mark != game.turn()
            && let Mind::Proof(proof) = &mut computer.mind
        {
            proof.require_an_answer(game)?;
        }
        Ok(())
    }

    pub fn is_computer(&self, mark: Mark) -> bool {
        matches!(self, Self::AgainstComputer(computer) if computer.mark == mark)
    }
}

impl Computer {
    /// Settles the marks for a new game.
    pub fn take_seat(&mut self) {
        self.mark = match self.persons_side {
            Side::X => Mark::O,
            Side::Coin if self.coin.random() => Mark::O,
            Side::O | Side::Coin => Mark::X,
        };
    }

    /// Moves on to the next level that this game has, round to the first. A proof has none.
    pub fn change_level(&mut self, variant: Variant) -> Option<Level> {
        let Mind::Bot(bot) = &mut self.mind else { return None };
        let levels = match bot.level() {
            Level::Numbered(_) => (1..).map_while(Level::numbered).collect(),
            _ => variant.levels(),
        };
        let next = levels.iter().skip_while(|&&level| level != bot.level()).nth(1);
        **bot = Bot::new(*next.unwrap_or(&levels[0]), self.coin.random());
        Some(bot.level())
    }
}
