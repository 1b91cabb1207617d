//! The serde forms of the types that can be read as well as written. Reading checks all that
//! parsing and playing do.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Board, Game, Level, Rows, Save, Variant};

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut save = self.save();
        if self.variant().rows() == Rows::Bottom {
            save.rows = Some(Rows::Bottom);
            save.moves = self.moves().iter().map(ToString::to_string).collect();
        }
        save.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::load(&Save::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// As the game that begins there.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Game::new(*self).serialize(serializer)
    }
}

/// The position at the end of a saved game.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Game::deserialize(deserializer).map(|game| game.board())
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// What follows a game's name where rows count from the bottom.
const FROM_BOTTOM: &str = " bottom";

/// As its name, such as `"renju"`, or `"renju bottom"` where rows count from the bottom.
impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let edge = if self.rows == Rows::Bottom { FROM_BOTTOM } else { "" };
        serializer.collect_str(&format_args!("{self}{edge}"))
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let (name, rows) = text
            .strip_suffix(FROM_BOTTOM)
            .map_or((&text[..], Rows::Top), |name| (name, Rows::Bottom));
        Ok(name.parse::<Self>().map_err(Error::custom)?.with_rows(rows))
    }
}
