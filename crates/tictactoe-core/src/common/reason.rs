use core::fmt;
use core::iter::FusedIterator;

use super::named::named;

/// One thing that a move does, for a frontend to put into words.
///
/// A *threat* is a move that would win at once. No reason ever contradicts the solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line. Such a move has no other reason.
    Win,
    /// It takes a cell where the opponent would have won.
    Block,
    /// It leaves two threats, and so wins.
    Fork,
    /// The opponent had a fork to play, and now cannot win. Given on 3×3 only.
    StopFork,
    /// It makes a threat that the opponent must answer.
    Force,
    /// The position was won, and after this move it is not.
    MissWin,
    /// It leaves a threat of the opponent's unanswered where a block was legal, or in terni lapilli
    /// uncovers one.
    MissBlock,
    /// The opponent cannot win at once, but has a fork to play. On 3×3 the fork may come later.
    AllowFork,
    /// In five in a row, it makes an open three: one more stone would make a straight four.
    OpenThree,
    /// In five in a row, it makes a four: one more stone would make five.
    Four,
    /// In five in a row, it makes a four on one line and an open three on another.
    FourThree,
    /// In five in a row, it makes open threes on two lines.
    DoubleThree,
    /// It makes a four, or faces one, that could be blocked only on a forbidden point.
    ForbiddenBlock,
    /// In vanishing and ultimate, the opponent can then win at once.
    AllowWin,
    /// In misère, it completes a line, and so loses.
    OwnLine,
}

named!(Reason {
    Win => "win",
    Block => "block",
    Fork => "fork",
    StopFork => "stop-fork",
    Force => "force",
    MissWin => "miss-win",
    MissBlock => "miss-block",
    AllowFork => "allow-fork",
    OpenThree => "open-three",
    Four => "four",
    FourThree => "four-three",
    DoubleThree => "double-three",
    ForbiddenBlock => "forbidden-block",
    AllowWin => "allow-win",
    OwnLine => "own-line",
});

impl Reason {
    /// Every reason, in the order in which [`Reasons`] lists them.
    pub const ALL: &[Self] = &[
        Self::Win,
        Self::Block,
        Self::Fork,
        Self::StopFork,
        Self::Force,
        Self::MissWin,
        Self::MissBlock,
        Self::AllowFork,
        Self::OpenThree,
        Self::Four,
        Self::FourThree,
        Self::DoubleThree,
        Self::ForbiddenBlock,
        Self::AllowWin,
        Self::OwnLine,
    ];

    const fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// Every [`Reason`] that applies to one move. It may be empty.
///
/// ```
/// use tictactoe_core::{Board, Reason, minimax};
///
/// let board: Board = "X.O/.O./..X".parse()?;
/// let reasons = minimax::reasons(&board, "7".parse()?)?;
/// assert_eq!(Vec::from_iter(reasons), [Reason::Block, Reason::Fork]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Reasons(u16);

impl Reasons {
    /// Those of the listed reasons that are marked true.
    pub(super) fn those_that_apply(listed: &[(Reason, bool)]) -> Self {
        Self(listed.iter().filter(|(_, applies)| *applies).map(|(reason, _)| reason.bit()).sum())
    }

    /// Whether `reason` applies.
    pub const fn contains(self, reason: Reason) -> bool {
        self.0 & reason.bit() != 0
    }

    /// Whether there is nothing to say about the move.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The reasons, in the order of [`Reason::ALL`].
    pub const fn iter(self) -> ReasonsIter {
        ReasonsIter(self.0)
    }
}

impl IntoIterator for Reasons {
    type Item = Reason;
    type IntoIter = ReasonsIter;

    fn into_iter(self) -> ReasonsIter {
        self.iter()
    }
}

impl fmt::Debug for Reasons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// An iterator over [`Reasons`].
#[derive(Clone, Debug)]
pub struct ReasonsIter(u16);

impl Iterator for ReasonsIter {
    type Item = Reason;

    fn next(&mut self) -> Option<Reason> {
        let reason = *Reason::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 ^= reason.bit();
        Some(reason)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl FusedIterator for ReasonsIter {}

#[cfg(feature = "serde")]
impl serde::Serialize for Reasons {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}
