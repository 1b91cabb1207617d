//! Picks the narrowest search that a position fits, and hides its width from the callers.

use super::bits::Bits;
use super::budget::{Budget, Halted};
use super::exact::Reach;
use super::layout::{Census, Layout};
use super::symmetry::Symmetries;
use super::table::Table;
use super::{Ranking, Search, Sight};
use crate::mnk::{Board, Cell, Slot};

/// A side, by its part in the engine's position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::mnk) enum Player {
    Mover,
    Opponent,
}

/// A search of one unfinished position. What it proves is kept from one call to the next.
pub(in crate::mnk) trait Engine {
    /// Whether `player` can force a win, or `None` if about `nodes` nodes do not tell.
    ///
    /// With `first`, which must not win at once, the question is about the position after that
    /// move. Without, an answer that suits the mover comes with its move, unless any will do.
    fn can_win(
        &mut self,
        player: Player,
        first: Option<Cell>,
        nodes: u64,
    ) -> Option<(bool, Option<Cell>)>;

    /// The most promising moves, ranked without a search. Neither side may have a threat.
    fn candidates(&self, sight: &Sight) -> Ranking;

    /// Ranks the moves again by ever deeper searches, up to `plies` or until it is stopped.
    fn deepen(&mut self, ranking: &mut Ranking, plies: u8);

    /// The cell that looks most useful without a search, if any line is live.
    fn hottest(&self) -> Option<Cell>;

    fn nodes(&self) -> u64;

    /// Whether the caller's closure has asked to stop.
    fn is_stopped(&self) -> bool;
}

/// Runs `work` with an engine for `board`.
pub(in crate::mnk) fn with_engine<R>(
    board: &Board,
    table: &mut [Slot],
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn Engine) -> R,
) -> R {
    let census = Census::of(board);
    match (census.cells.len(), census.lines) {
        // One word of cells, as in 8,8,5.
        (..=64, ..=128) => run::<1, 2, R>(board, &census, table, stop, work),
        // Up to gomoku.
        (..=256, ..=576) => run::<4, 9, R>(board, &census, table, stop, work),
        // Up to 20,20,1, which has the most lines: 400 in each direction.
        _ => run::<7, 25, R>(board, &census, table, stop, work),
    }
}

// Never inlined, so that a narrow search does not reserve a wide one's stack.
#[inline(never)]
fn run<const C: usize, const L: usize, R>(
    board: &Board,
    census: &Census,
    table: &mut [Slot],
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn Engine) -> R,
) -> R {
    let mut layout = Layout::<C, L>::BLANK;
    layout.fill(board, census);
    let symmetries = Symmetries::new(board.shape(), &layout);
    work(&mut Search {
        layout: &layout,
        symmetries,
        table: Table::new(table),
        budget: Budget::new(C, stop),
    })
}

/// The longest run of threats that is tried before the full search.
const MOST_THREATS: u8 = 8;

impl<const C: usize, const L: usize> Engine for Search<'_, C, L> {
    fn can_win(
        &mut self,
        player: Player,
        first: Option<Cell>,
        nodes: u64,
    ) -> Option<(bool, Option<Cell>)> {
        let layout = self.layout;
        // A move on a dead cell only passes the turn.
        let played = first.and_then(|place| layout.cell_at(place));
        let node = played.map_or(layout.start, |cell| layout.attacked(&layout.start, cell));
        let node = if player == Player::Mover { node } else { node.swapped() };
        let ask = |search: &mut Self, reach| match (player == Player::Mover) == first.is_none() {
            true => search.attack(&node, reach),
            false => search.defend(&node, reach, Bits::NONE),
        };

        // The full search can sink into one hard move, so short wins get a share of their own.
        self.budget.allow(nodes);
        let mut tries = (0..=MOST_THREATS).map(|threats| ask(self, Reach::Threats(threats)));
        let proof = match tries.find(|tried| tried.as_ref().map_or(true, |proof| proof.wins)) {
            Some(Ok(win)) => win,
            Some(Err(Halted)) | None => {
                self.budget.allow(nodes);
                ask(self, Reach::Full).ok()?
            }
        };
        Some((proof.wins, proof.cell.map(|cell| layout.places[cell])))
    }

    fn candidates(&self, sight: &Sight) -> Ranking {
        Ranking::new(self.layout, sight)
    }

    fn deepen(&mut self, ranking: &mut Ranking, plies: u8) {
        self.deepen_ranking(ranking, plies);
    }

    fn hottest(&self) -> Option<Cell> {
        let start = &self.layout.start;
        self.layout.gains(start, 1).highest(start.open).map(|cell| self.layout.places[cell])
    }

    fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    fn is_stopped(&self) -> bool {
        self.budget.is_stopped()
    }
}
