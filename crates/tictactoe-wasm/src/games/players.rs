//! The core's bots behind one JavaScript `Bot`.

use tictactoe_core::{Bot, Difficulty};
#[cfg(feature = "full")]
use tictactoe_core::{UnsupportedDifficulty, mnk, terni};

#[cfg(feature = "full")]
use crate::js::Result;

/// A bot for each game, all of one level and seed. The larger ones are made when first asked.
#[derive(Debug)]
pub struct Players {
    pub level: Difficulty,
    pub seed: u64,
    pub classic: Bot,
    #[cfg(feature = "full")]
    mnk: Option<Box<mnk::Bot>>,
    #[cfg(feature = "full")]
    terni: Option<Box<terni::Bot>>,
}

impl Players {
    pub fn new(level: Difficulty, seed: u64) -> Self {
        Self {
            level,
            seed,
            classic: Bot::new(level, seed),
            #[cfg(feature = "full")]
            mnk: None,
            #[cfg(feature = "full")]
            terni: None,
        }
    }
}

#[cfg(feature = "full")]
impl Players {
    pub fn mnk(&mut self) -> Result<&mut mnk::Bot> {
        made_once(&mut self.mnk, || mnk::Bot::new(self.level, self.seed))
    }

    pub fn terni(&mut self) -> Result<&mut terni::Bot> {
        made_once(&mut self.terni, || terni::Bot::new(self.level, self.seed))
    }
}

#[cfg(feature = "full")]
fn made_once<B>(
    slot: &mut Option<Box<B>>,
    make: impl FnOnce() -> std::result::Result<B, UnsupportedDifficulty>,
) -> Result<&mut B> {
    match slot {
        Some(bot) => Ok(bot),
        None => Ok(slot.insert(make()?.into())),
    }
}
