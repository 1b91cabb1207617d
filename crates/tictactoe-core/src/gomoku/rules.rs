use crate::Mark;
use crate::common::named::named;

/// What wins a game of five in a row, and which moves are [forbidden](super::Forbidden).
///
/// A winning five wins whatever else the move makes.
///
/// ```
/// use tictactoe_core::Mark;
/// use tictactoe_core::gomoku::Rules;
///
/// assert_eq!("gomoku-standard".parse(), Ok(Rules::Standard));
/// assert!(Rules::Renju.restricts(Mark::X) && !Rules::Renju.restricts(Mark::O));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Five or more win.
    Freestyle,
    /// Exactly five win. Six or more are legal, and do nothing.
    Standard,
    /// Exactly five win, unless opposing stones touch both ends. The edge closes no end.
    Caro,
    /// X wins with exactly five, and may make no overline, double four or double three. O wins
    /// with five or more.
    Renju,
    /// Exactly five win, and neither side may make a double three.
    Omok,
}

named!(Rules {
    Freestyle => "gomoku",
    Standard => "gomoku-standard",
    Caro => "caro",
    Renju => "renju",
    Omok => "omok",
});

/// Which unbroken runs of stones win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Five {
    OrMore,
    Exact,
    /// Exactly five, without an opposing stone at both ends.
    ExactAndOpen,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Self] =
        &[Self::Freestyle, Self::Standard, Self::Caro, Self::Renju, Self::Omok];

    /// Whether some moves can be forbidden to `mark`.
    #[inline]
    pub const fn restricts(self, mark: Mark) -> bool {
        matches!((self, mark), (Self::Renju, Mark::X) | (Self::Omok, _))
    }

    /// The runs that win for `mark`.
    #[inline]
    pub(super) const fn five(self, mark: Mark) -> Five {
        match (self, mark) {
            (Self::Freestyle, _) | (Self::Renju, Mark::O) => Five::OrMore,
            (Self::Standard | Self::Omok, _) | (Self::Renju, Mark::X) => Five::Exact,
            (Self::Caro, _) => Five::ExactAndOpen,
        }
    }
}
