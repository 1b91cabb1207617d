//! What a move does, as far as shows without a search. Each game gathers the same facts, so a
//! reason has one meaning in all of them.

use super::{Reason, Reasons, Value};

/// What one legal move does. A *threat* is a cell where a side would win at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveFacts {
    pub(crate) wins: bool,
    /// It ends the game, which is drawn.
    pub(crate) draws: bool,
    /// It takes a cell where the opponent would have won.
    pub(crate) blocks: bool,
    /// The mover has a threat afterwards.
    pub(crate) threatens: bool,
    /// The mover has several threats afterwards, and no one move stops them all.
    pub(crate) forks: bool,
    /// The mover has a threat afterwards, whose only block is forbidden.
    pub(crate) forbids_block: bool,
    /// The opponent had a threat, whose only block was forbidden.
    pub(crate) could_not_block: bool,
    /// The opponent can win at once afterwards.
    pub(crate) loses_at_once: bool,
    /// The game is one in which a win is not stopped just by taking its cell.
    pub(crate) has_no_blocks: bool,
    /// The opponent can then make a fork, or a threat whose block is forbidden, and win by it.
    pub(crate) loses_in_four: bool,
    /// If the move loses, it is to a fork.
    pub(crate) allows_fork: bool,
    /// The opponent had a fork to play, and nothing more urgent.
    pub(crate) faced_fork: bool,
    /// In five in a row, the lines on which it makes a four, and those with an open three.
    pub(crate) fours: u8,
    pub(crate) open_threes: u8,
}

impl MoveFacts {
    /// The moves left in the game, this one included, if these facts decide it.
    pub(crate) const fn plies(&self) -> Option<u16> {
        match self {
            Self { wins: true, .. } => Some(1),
            Self { loses_at_once: true, .. } => Some(2),
            Self { forks: true, .. } | Self { forbids_block: true, .. } => Some(3),
            Self { loses_in_four: true, .. } => Some(4),
            _ => None,
        }
    }

    /// The move's value, if these facts decide it. The winner makes the last move.
    pub(crate) fn value(&self) -> Option<Value> {
        let decided =
            self.plies().map(|plies| if plies % 2 == 1 { Value::Win } else { Value::Loss });
        decided.or(self.draws.then_some(Value::Draw))
    }

    /// The reasons, given what is proved of the position `before` the move and of the move itself.
    pub(crate) fn reasons(&self, before: Option<Value>, value: Option<Value>) -> Reasons {
        if self.wins {
            return Reasons::those_that_apply(&[(Reason::Win, true)]);
        }
        let forces = self.threatens && !self.loses_at_once;
        let forks = forces && self.forks && value == Some(Value::Win);
        let falls_short = value.is_some_and(|value| value != Value::Win);
        let loses_later = value == Some(Value::Loss) && !self.loses_at_once;
        let (has_four, threes) = (self.fours > 0, self.open_threes);
        Reasons::those_that_apply(&[
            (Reason::Block, self.blocks),
            (Reason::Fork, forks),
            (Reason::StopFork, self.faced_fork && value >= Some(Value::Draw)),
            (Reason::Force, forces && !forks && !self.forbids_block),
            (Reason::MissWin, before == Some(Value::Win) && falls_short),
            (
                Reason::MissBlock,
                self.loses_at_once && !self.blocks && !self.could_not_block && !self.has_no_blocks,
            ),
            (Reason::AllowWin, self.loses_at_once && self.has_no_blocks),
            (Reason::AllowFork, loses_later && self.allows_fork),
            (Reason::OpenThree, !has_four && threes == 1),
            (Reason::Four, has_four && threes == 0),
            (Reason::FourThree, has_four && threes > 0),
            (Reason::DoubleThree, !has_four && threes > 1),
            (Reason::ForbiddenBlock, self.could_not_block || (forces && self.forbids_block)),
        ])
    }
}

/// The reasons of a move that show in its score and the position's.
#[cfg(feature = "prover")]
pub fn reasons_from_scores(position: super::Score, score: super::Score) -> Reasons {
    use super::Score;

    Reasons::those_that_apply(&[
        (Reason::Win, score == Score::Win { plies: 1 }),
        (Reason::MissWin, position.value() == Value::Win && score.value() != Value::Win),
        (Reason::AllowWin, score == Score::Loss { plies: 2 }),
        (Reason::OwnLine, score == Score::Loss { plies: 1 }),
    ])
}
