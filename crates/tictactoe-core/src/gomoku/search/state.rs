//! What the searches share: the board, the count of nodes and the transposition tables.

use super::lines::{Lines, key_of};
use crate::gomoku::{Board, Cell, CellSet};
use crate::search::{Budget, Key, OwnTable, Slot};

/// The nodes between two calls of the caller's `stop`.
const POLL_INTERVAL: u64 = 256;

/// A search of one position of five in a row, under any rules.
#[allow(missing_debug_implementations, reason = "it holds the caller's closure")]
pub struct ClubSearch<'a> {
    pub(super) root: Board,
    pub(super) lines: Lines,
    pub(super) budget: Budget<'a>,
    /// The relevance zone of the wins by fours since it was last cleared.
    pub(super) zone: Zone,
    results: OwnTable<'a>,
    /// The advised search's wins, whose entries are longer.
    #[cfg(feature = "prover")]
    pub(super) proofs: super::proof::Proofs<'a>,
}

/// Where more stones of the defender's could spoil a win by fours. The win stands if the defender
/// gets one stone outside `first`, and it still stands if it gets another outside `second`.
#[derive(Clone, Copy, Default)]
pub(super) struct Zone {
    pub(super) first: CellSet,
    /// It is to be read together with `first`, which is part of it.
    pub(super) second: CellSet,
    /// The cells that the win is played on, where a stone is sure to spoil it.
    pub(super) played: CellSet,
}

/// A proved win for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub(super) first: Cell,
    /// It takes at most this many of the attacker's moves.
    pub(super) stones: u8,
}

/// Which search a result in the table comes from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// The search for a win by fours, with this many jumps.
    Fours(u8),
    Forcing,
    Exhaustive,
}

/// What the table has on a position in which the attacker is to move.
#[derive(Clone, Copy)]
pub(super) enum Known {
    Wins(Win),
    /// The search found no win at this depth.
    FailsAt(u8),
}

impl<'a> ClubSearch<'a> {
    /// A search that keeps its results in `slots`, and an adviser's wins in `proofs`.
    pub fn new(
        board: &Board,
        slots: &'a mut [Slot],
        #[cfg_attr(not(feature = "prover"), expect(unused))] proofs: &'a mut [Slot],
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let mut budget = Budget::new(POLL_INTERVAL, stop);
        budget.poll();
        Self {
            root: *board,
            lines: Lines::new(board),
            budget,
            zone: Zone::default(),
            results: OwnTable::in_slots(slots),
            #[cfg(feature = "prover")]
            proofs: super::proof::Proofs(OwnTable::in_slots(proofs)),
        }
    }

    /// Does `work` in the position after a move on `cell`.
    #[inline]
    pub(super) fn after<T>(&mut self, cell: Cell, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lines.play(cell);
        let result = work(self);
        self.lines.undo(cell);
        result
    }

    /// Does `work` with the other side to move.
    pub(super) fn after_pass<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.lines.pass();
        let result = work(self);
        self.lines.pass();
        result
    }

    #[inline]
    pub(super) fn recall(&self, source: Source) -> Option<Known> {
        let mut entry = [0];
        self.results.get(self.key(source), &mut entry).then(|| match entry[0].to_le_bytes() {
            [depth, 0, ..] => Known::FailsAt(depth),
            [stones, _, column, row, ..] => {
                Known::Wins(Win { first: Cell::at(column.into(), row.into()), stones })
            }
        })
    }

    /// Stores the result of a search that began at the node count `started`.
    #[inline]
    pub(super) fn remember(&mut self, source: Source, known: Known, started: u64) {
        let facts = u32::from_le_bytes(match known {
            Known::FailsAt(depth) => [depth, 0, 0, 0],
            Known::Wins(Win { first, stones }) => {
                [stones, 1, first.column() as u8, first.row() as u8]
            }
        });
        let work = (self.budget.nodes() - started + 1).min(u32::MAX.into());
        self.results
            .put(self.key(source), &[work << 32 | u64::from(facts)], &mut || self.budget.poll());
    }

    #[inline]
    fn key(&self, source: Source) -> Key {
        let number = match source {
            Source::Fours(jumps) => u64::from(jumps),
            Source::Forcing => 256,
            Source::Exhaustive => 257,
        };
        key_of(self.lines.hash).map(|half| half ^ number.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
