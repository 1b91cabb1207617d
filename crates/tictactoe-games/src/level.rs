use std::fmt;
use std::str::FromStr;

use thiserror::Error;
use tictactoe_core::Difficulty;

use crate::strength::Strength;

/// How well a [`Bot`](crate::Bot) plays. Every game has each of them but `Rules` and the numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Any legal move.
    Random,
    /// Wins and blocks half of the time.
    Easy,
    /// Always wins and blocks, and looks a little further.
    Normal,
    /// Perfect in the small games. In the large ones, it finds and avoids wins by threats.
    Hard,
    /// Follows eight rules in order. Only 3×3 has this level.
    Rules,
    /// In five in a row, the engine at a glance. In other games, `Hard`.
    Expert,
    /// In five in a row, ultimate and Qubic, a second's search a move. In other games, `Hard`.
    Master,
    /// In five in a row only, one of twenty steps from about `Easy` to `Master`.
    Numbered(Strength),
}

/// Some text does not name a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected one of random, easy, normal, hard, rules, expert, master, or 1 to 20")]
#[non_exhaustive]
pub struct ParseLevelError;

impl Level {
    /// Every level that has a name.
    pub const ALL: &[Self] = &[
        Self::Random,
        Self::Easy,
        Self::Normal,
        Self::Hard,
        Self::Rules,
        Self::Expert,
        Self::Master,
    ];

    /// The level with this number, if that is from 1 to 20.
    pub const fn numbered(number: u8) -> Option<Self> {
        match Strength::new(number) {
            Some(strength) => Some(Self::Numbered(strength)),
            None => None,
        }
    }

    /// Its name in lower case, or its number.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Numbered(strength) => strength.name(),
            _ => self.difficulty().name(),
        }
    }

    /// The nodes that the engine gets for a move, unless it goes by time.
    pub(crate) fn engine_nodes(self) -> Option<u64> {
        match self {
            Self::Expert => Some(3_000),
            Self::Numbered(strength) => strength.nodes(),
            _ => None,
        }
    }

    /// The core's level that plays the same, in any game but five in a row.
    #[doc(hidden)]
    pub const fn difficulty(self) -> Difficulty {
        match self {
            Self::Random => Difficulty::Random,
            Self::Easy => Difficulty::Easy,
            Self::Normal => Difficulty::Normal,
            Self::Rules => Difficulty::Rules,
            Self::Hard | Self::Expert | Self::Master | Self::Numbered(_) => Difficulty::Hard,
        }
    }
}

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let mut levels = Self::ALL.iter().copied();
        let named = levels.find(|level| level.name().eq_ignore_ascii_case(text));
        named.or_else(|| Self::numbered(text.parse().ok()?)).ok_or(ParseLevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
