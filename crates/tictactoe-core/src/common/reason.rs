use core::fmt;
use core::iter::FusedIterator;

use super::Value;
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
    /// It leaves a threat of the opponent's unanswered, or in terni lapilli uncovers one.
    MissBlock,
    /// The opponent cannot win at once, but can now force a fork, next move or later.
    AllowFork,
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
}

impl FusedIterator for ReasonsIter {}

/// What a game knows about one move. Each game gathers these, so all share one meaning of a reason.
pub(crate) struct MoveFacts {
    pub(crate) wins: bool,
    /// It takes a cell where the opponent would have won.
    pub(crate) blocks: bool,
    /// How many cells the mover would win in afterwards.
    pub(crate) threats: usize,
    /// The opponent can win at once afterwards.
    pub(crate) loses_at_once: bool,
    /// The opponent had a fork to play, and nothing more urgent.
    pub(crate) faced_fork: bool,
    /// The position's value, if it is known.
    pub(crate) before: Option<Value>,
    /// The move's value, if it is known.
    pub(crate) after: Option<Value>,
}

impl MoveFacts {
    pub(crate) fn reasons(&self) -> Reasons {
        if self.wins {
            return Reasons(Reason::Win.bit());
        }
        let forces = self.threats > 0 && !self.loses_at_once;
        let forks = forces && self.threats > 1 && self.after == Some(Value::Win);
        let holds = self.after >= Some(Value::Draw);
        let falls_short = self.after.is_some_and(|value| value != Value::Win);
        let verdicts = [
            (Reason::Block, self.blocks),
            (Reason::Fork, forks),
            (Reason::StopFork, self.faced_fork && holds),
            (Reason::Force, forces && !forks),
            (Reason::MissWin, self.before == Some(Value::Win) && falls_short),
            (Reason::MissBlock, self.loses_at_once && !self.blocks),
            (Reason::AllowFork, self.after == Some(Value::Loss) && !self.loses_at_once),
        ];
        Reasons(verdicts.iter().filter(|(_, applies)| *applies).map(|(why, _)| why.bit()).sum())
    }
}
