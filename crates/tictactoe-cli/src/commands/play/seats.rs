//! Who plays which mark.

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_games::{Bot, Level, Mark, Variant};

use crate::failure::Result;

/// The mark that a person asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Side {
    X,
    O,
    Coin,
}

pub enum Seats {
    TwoPeople,
    AgainstComputer(Box<Computer>),
}

pub struct Computer {
    pub bot: Bot,
    pub mark: Mark,
    persons_side: Side,
    coin: Xoshiro256PlusPlus,
}

impl Seats {
    pub fn against_computer(
        variant: Variant,
        level: Level,
        persons_side: Side,
        seed: u64,
    ) -> Result<Self> {
        // With the bot's own seed, the toss would foretell its first move.
        let (bot, coin) =
            (Bot::for_game(variant, level, seed)?, Xoshiro256PlusPlus::seed_from_u64(!seed));
        let mut computer = Computer { bot, mark: Mark::O, persons_side, coin };
        computer.take_seat();
        Ok(Self::AgainstComputer(computer.into()))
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

    /// Moves on to the next level that this game has, round to the first.
    pub fn change_level(&mut self, variant: Variant) {
        let levels = match self.bot.level() {
            Level::Numbered(_) => (1..).map_while(Level::numbered).collect(),
            _ => variant.levels(),
        };
        let next = levels.iter().skip_while(|&&level| level != self.bot.level()).nth(1);
        self.bot = Bot::new(*next.unwrap_or(&levels[0]), self.coin.random());
    }
}
