//! Proofs under every rule set. They share no shortcut with the m,n,k search, which relies on an
//! extra stone never hurting its owner. Each shortcut here has its argument beside it.

mod fours;
mod lines;
mod question;
mod table;
mod threats;

pub(super) use lines::{Lines, Weights};
pub(super) use question::Bounds;
pub(super) use threats::heaviest_first;

use super::{Board, Cell, CellSet};
use crate::mnk::Slot;
use table::Table;

/// The nodes between two calls of the caller's `stop`.
const POLL: u64 = 256;

/// How far a search for a win may go.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// The attacker's moves, the five included.
    stones: u8,
    /// The threats that the attacker may make before a win by fours. A *threat* is a move after
    /// which a pass would lose to fours. With `None` every move is tried: the search is exhaustive.
    threats: Option<u8>,
}

impl Depth {
    pub(super) const fn exhaustive(stones: u8) -> Self {
        Self { stones, threats: None }
    }

    /// The stones that a win by fours may take. The cap keeps pointless fours from swamping a
    /// search by threats, and one that is exhaustive finds longer wins move by move.
    fn fours(self) -> u8 {
        self.stones.min(12 + 2 * self.threats.unwrap_or(0))
    }

    fn after_threat(self) -> Option<Self> {
        let Some(threats) = self.threats else { return Some(self) };
        Some(Self { threats: Some(threats.checked_sub(1)?), ..self })
    }
}

/// A proved win for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub(super) first: Cell,
    /// It takes at most this many of the attacker's moves.
    pub(super) stones: u8,
}

/// What a search found for the side that is under attack, and to move.
#[derive(Clone, Copy)]
pub(super) enum Defence {
    /// Every move is proved to lose to at most `stones` more of the attacker's.
    Fails { stubbornest: Option<Cell>, stones: u8 },
    /// No win was found after this move, or with `None`, after a pass.
    Holds(Option<Cell>),
}

pub(super) struct Search<'a> {
    pub(super) lines: Lines,
    table: Table<'a>,
    /// The relevance zone of the wins by fours since it was last cleared.
    zone: CellSet,
    stop: &'a mut dyn FnMut(u64) -> bool,
    pub(super) nodes: u64,
    /// The count of nodes at which the present attempt gives up.
    limit: u64,
    pub(super) is_stopped: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: &Board,
        slots: &'a mut [Slot],
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let (lines, table, is_stopped) = (Lines::new(board), Table::new(slots), stop(0));
        Self { lines, table, zone: CellSet::EMPTY, stop, nodes: 0, limit: u64::MAX, is_stopped }
    }

    /// Begins an attempt that may take this many nodes.
    pub(super) fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes.max(1)).saturating_add(1);
    }

    /// Whether the attempt was cut short, so that its failure means nothing.
    #[inline]
    pub(super) fn is_out_of_nodes(&self) -> bool {
        self.is_stopped || self.nodes >= self.limit
    }

    /// Counts a node, and says whether the attempt must give up.
    #[inline]
    fn spend_node(&mut self) -> bool {
        if !self.is_out_of_nodes() {
            self.nodes += 1;
            self.is_stopped = self.nodes.is_multiple_of(POLL) && (self.stop)(self.nodes);
        }
        self.is_out_of_nodes()
    }
}
