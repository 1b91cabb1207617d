use core::cmp::Ordering;
use core::fmt;
use core::ops::Neg;

use super::named::named;

/// What a position or a move is worth to one side under best play.
///
/// Better values are greater, and `-value` is the opponent's view.
///
/// ```
/// use tictactoe_core::Value;
///
/// assert!(Value::Win > Value::Draw);
/// assert_eq!(-Value::Win, Value::Loss);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

named!(Value { Loss => "loss", Draw => "draw", Win => "win" });

impl Neg for Value {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A [`Value`] for the side to move, with the length of the game under best play.
///
/// A ply is one move by one side. Better scores are greater: a fast win beats a slow one, and a
/// slow loss beats a fast one. A game that is already lost scores `Loss { plies: 0 }`.
///
/// ```
/// use tictactoe_core::Score;
///
/// assert!(Score::Win { plies: 1 } > Score::Win { plies: 3 });
/// assert!(Score::Loss { plies: 4 } > Score::Loss { plies: 2 });
/// assert_eq!(Score::Win { plies: 3 }.to_string(), "win in 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Score {
    /// The side to move wins.
    Win {
        /// The moves left in the game, counting both sides'.
        plies: u16,
    },
    /// Neither side can force a win.
    Draw,
    /// The side to move loses.
    Loss {
        /// The moves left in the game, counting both sides'.
        plies: u16,
    },
}

impl Score {
    /// Win, draw or loss, without the length.
    #[inline]
    pub const fn value(self) -> Value {
        match self {
            Self::Win { .. } => Value::Win,
            Self::Draw => Value::Draw,
            Self::Loss { .. } => Value::Loss,
        }
    }

    /// The moves left in the game, or `None` for a draw.
    #[inline]
    pub const fn plies(self) -> Option<u16> {
        match self {
            Self::Win { plies } | Self::Loss { plies } => Some(plies),
            Self::Draw => None,
        }
    }

    /// The score of the move that led to a position with this score.
    #[inline]
    pub(crate) const fn one_ply_earlier(self) -> Self {
        match self {
            Self::Win { plies } => Self::Loss { plies: plies + 1 },
            Self::Draw => Self::Draw,
            Self::Loss { plies } => Self::Win { plies: plies + 1 },
        }
    }

    /// One byte for a table. The last mover wins, so odd plies are a win and even ones a loss.
    pub(crate) const fn pack(self) -> u8 {
        match self.plies() {
            Some(plies) => plies as u8 + 1,
            None => 0,
        }
    }

    #[inline]
    pub(crate) const fn unpack(byte: u8) -> Self {
        match (byte as u16).checked_sub(1) {
            None => Self::Draw,
            Some(plies) if plies % 2 == 1 => Self::Win { plies },
            Some(plies) => Self::Loss { plies },
        }
    }

    /// An integer in the order of the scores.
    #[inline]
    pub(crate) const fn rank(self) -> i32 {
        const ABOVE_ANY_PLIES: i32 = 1 << u16::BITS;
        match self {
            Self::Win { plies } => ABOVE_ANY_PLIES - plies as i32,
            Self::Draw => 0,
            Self::Loss { plies } => plies as i32 - ABOVE_ANY_PLIES,
        }
    }
}

impl Ord for Score {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.plies() {
            Some(plies) => crate::text::pad(f, format_args!("{} in {plies}", self.value())),
            None => self.value().fmt(f),
        }
    }
}
