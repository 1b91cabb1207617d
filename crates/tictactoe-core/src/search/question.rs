//! The one question that a search answers.

use super::Bounds;
use crate::common::MoveFacts;
use crate::grid::{Cell, CellSet};

/// A side, by whether it is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// The side to move.
    Mover,
    /// The other side.
    Opponent,
}

/// Can the attacker force a win, after these moves, this soon?
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// Legal moves from the search's root. None of them wins.
    pub after: &'a [Cell],
    /// The side that is to win, in the position after those moves.
    pub attacker: Player,
    /// The most moves that the attacker may make, the winning one included, if there is a limit.
    pub within: Option<u8>,
}

impl<'a> Question<'a> {
    /// Whether `attacker` wins at all.
    pub const fn ever(after: &'a [Cell], attacker: Player) -> Self {
        Self { after, attacker, within: None }
    }

    /// Whether the game can be forced to end within `plies`. The winner makes the last move, so an
    /// odd number asks about the side to move, and an even one about its opponent.
    pub fn within(after: &'a [Cell], plies: usize) -> Self {
        let attacker = if plies % 2 == 1 { Player::Mover } else { Player::Opponent };
        Self { after, attacker, within: Some(plies.div_ceil(2).min(u8::MAX.into()) as u8) }
    }
}

/// What a search has proved about a [`Question`]. Each move is one of the side to move there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The attacker wins.
    Wins {
        /// If the attacker is to move, a winning move. Otherwise it may be a stubborn defence.
        by: Option<Cell>,
    },
    /// The attacker cannot force a win, or not that soon.
    CannotWin {
        /// If the defender is to move, a move that holds. `None` if the
        /// [favourite](Search::favourite) does.
        defence: Option<Cell>,
    },
    /// The nodes ran out, or the caller stopped the search.
    Unknown,
}

impl Answer {
    /// This answer, or if it is unknown, that of another search.
    #[must_use]
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        if self == Self::Unknown { other() } else { self }
    }
}

/// A search of one position, its *root*. What it proves is kept from one question to the next.
pub trait Search {
    /// Answers `question` if about `nodes` are enough. With enough nodes, it always answers.
    fn ask(&mut self, question: Question<'_>, nodes: u64) -> Answer;

    /// The nodes for a first attempt at a question: enough that starting again wastes little.
    fn first_share(&self) -> u64;

    /// What is known of the root's value with no search. For a finished game that is the result.
    fn known(&self) -> Bounds;

    /// Shows `visit` each legal move of the root, with what it does within four plies.
    fn tactics(&mut self, visit: &mut dyn FnMut(Cell, MoveFacts));

    /// The legal move `among` these that a player would make at a glance, `after` some moves from
    /// the root: a win, or else a block, or else one where many lines cross.
    fn favourite(&mut self, after: &[Cell], among: CellSet) -> Option<Cell>;

    /// The positions visited so far.
    fn nodes(&self) -> u64;

    /// Whether the caller's closure has asked to stop.
    fn is_stopped(&self) -> bool;
}
