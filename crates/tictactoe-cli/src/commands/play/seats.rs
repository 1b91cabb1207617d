//! Who plays which mark.

use clap::ValueEnum;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tictactoe_core::{Difficulty, Mark};

use crate::failure::Result;
use crate::games::Playable;

/// The mark that a person asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Side {
    X,
    O,
    Coin,
}

pub enum Seats<P: Playable> {
    TwoPeople,
    AgainstComputer(Computer<P>),
}

pub struct Computer<P: Playable> {
    pub level: Difficulty,
    pub bot: P::Bot,
    pub mark: Mark,
    persons_side: Side,
    coin: Xoshiro256PlusPlus,
}

impl<P: Playable> Seats<P> {
    pub fn against_computer(level: Difficulty, persons_side: Side, seed: u64) -> Result<Self> {
        // With the bot's own seed, the toss would foretell its first move.
        let (bot, coin) = (P::bot(level, seed)?, Xoshiro256PlusPlus::seed_from_u64(!seed));
        let mut computer = Computer { level, bot, mark: Mark::O, persons_side, coin };
        computer.take_seat();
        Ok(Self::AgainstComputer(computer))
    }

    pub fn is_computer(&self, mark: Mark) -> bool {
        matches!(self, Self::AgainstComputer(computer) if computer.mark == mark)
    }
}

impl<P: Playable> Computer<P> {
    /// Settles the marks for a new game.
    pub fn take_seat(&mut self) {
        self.mark = match self.persons_side {
            Side::X => Mark::O,
            Side::Coin if self.coin.random() => Mark::O,
            Side::O | Side::Coin => Mark::X,
        };
    }

    /// Moves on to the next level that this game has, round to the first.
    pub fn change_level(&mut self) {
        let (levels, seed) = (Difficulty::ALL.iter().copied().cycle(), self.coin.random());
        let mut later = levels.skip_while(|&level| level != self.level).skip(1);
        if let Some(next) = later.find_map(|level| Some((level, P::bot(level, seed).ok()?))) {
            (self.level, self.bot) = next;
        }
    }
}
