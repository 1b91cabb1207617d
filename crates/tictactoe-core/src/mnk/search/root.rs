//! Picks the narrowest search that a position fits, and hides its width from the callers.

use super::estimate::{Lookahead, Ranking};
use super::position::{Census, Layout};
use super::prove::{Search, Team};
use crate::mnk::{Board, Cell, Slot};

/// A side, by whether it is to move at the root.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Mover,
    Opponent,
}

/// Whether a player can force a win.
#[derive(Clone, Copy)]
pub enum Answer {
    /// It can. If it is to move at the root, `by` is a winning move.
    Wins { by: Option<Cell> },
    /// It cannot. If the other side is to move at the root, `defence` is a move that does not lose,
    /// or `None` if no move loses.
    CannotWin { defence: Option<Cell> },
    /// The nodes ran out, or the caller stopped the search.
    Unknown,
}

/// A search of one unfinished position. What it proves is kept from one call to the next.
pub trait RootSearch {
    /// Whether `player` can force a win, as far as two searches of up to `nodes` each can tell.
    ///
    /// With `first`, the question is about the position after that move, which must not win at
    /// once. The move in the answer then means nothing.
    fn can_win(&mut self, player: Player, first: Option<Cell>, nodes: u64) -> Answer;

    /// The most promising moves, ranked without a search. Neither side may have a threat.
    fn candidates(&self, lookahead: &Lookahead) -> Ranking;

    /// Ranks the moves again by ever deeper searches, up to `plies` or until it is stopped.
    fn deepen(&mut self, ranking: &mut Ranking, plies: u8);

    /// The cell that looks most useful without a search, if any line is live.
    fn most_promising(&self) -> Option<Cell>;

    fn nodes(&self) -> u64;

    /// Whether the caller's closure has asked to stop.
    fn is_stopped(&self) -> bool;

    #[cfg(feature = "prover")]
    fn as_oracle(&mut self) -> &mut dyn super::oracle::Oracle;
}

/// Runs `work` with a search for `board`.
pub fn with_search<R>(
    board: &Board,
    table: &mut [Slot],
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn RootSearch) -> R,
) -> R {
    with_team(board, table, None, stop, work)
}

/// Like [`with_search`], for one of several threads.
pub fn with_team<R>(
    board: &Board,
    table: &mut [Slot],
    team: Option<&dyn Team>,
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn RootSearch) -> R,
) -> R {
    let census = Census::of(board);
    match (census.cells.len(), census.lines) {
        // One word of cells, as in 8,8,5.
        (..=64, ..=128) => run::<1, 2, R>(board, &census, table, team, stop, work),
        // Up to gomoku.
        (..=256, ..=576) => run::<4, 9, R>(board, &census, table, team, stop, work),
        // Up to 20,20,1, which has the most lines: 400 in each direction.
        _ => run::<7, 25, R>(board, &census, table, team, stop, work),
    }
}

// Never inlined, so that a narrow search does not reserve a wide one's stack.
#[inline(never)]
fn run<const C: usize, const L: usize, R>(
    board: &Board,
    census: &Census,
    table: &mut [Slot],
    team: Option<&dyn Team>,
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn RootSearch) -> R,
) -> R {
    let mut layout = Layout::<C, L>::BLANK;
    layout.fill(board, census);
    work(&mut Search::new(board.shape(), &layout, table, team, stop))
}

impl<const C: usize, const L: usize> RootSearch for Search<'_, C, L> {
    fn can_win(&mut self, player: Player, first: Option<Cell>, nodes: u64) -> Answer {
        let layout = self.layout;
        // A move on a dead cell only passes the turn.
        let played = first.and_then(|place| layout.cell_at(place));
        let node = played.map_or(layout.start, |cell| layout.attacked(&layout.start, cell));
        let node = if player == Player::Mover { node } else { node.swapped() };
        let attacker_moves = (player == Player::Mover) == first.is_none();
        let Ok(proof) = self.settle(&node, attacker_moves, nodes) else { return Answer::Unknown };
        let cell = proof.cell.map(|cell| layout.places[cell]);
        if proof.wins { Answer::Wins { by: cell } } else { Answer::CannotWin { defence: cell } }
    }

    fn candidates(&self, lookahead: &Lookahead) -> Ranking {
        Ranking::new(self.layout, lookahead)
    }

    fn deepen(&mut self, ranking: &mut Ranking, plies: u8) {
        ranking.deepen(self, plies);
    }

    fn most_promising(&self) -> Option<Cell> {
        let start = &self.layout.start;
        self.layout.gains(start, 1).highest(start.open).map(|cell| self.layout.places[cell])
    }

    fn nodes(&self) -> u64 {
        self.budget.nodes()
    }

    fn is_stopped(&self) -> bool {
        self.budget.is_stopped()
    }

    #[cfg(feature = "prover")]
    fn as_oracle(&mut self) -> &mut dyn super::oracle::Oracle {
        self
    }
}
