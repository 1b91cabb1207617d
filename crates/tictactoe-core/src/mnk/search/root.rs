//! Picks the narrowest search that a position fits, and hides its width from the callers.

use super::estimate::{Lookahead, Ranking};
use super::position::{Census, Layout, Node};
use super::prove::{Search, Team};
use crate::Value;
use crate::common::MoveFacts;
use crate::mnk::tactics::tactics;
use crate::mnk::{Board, Cell, CellSet, Slot};
use crate::search::{self as common, Answer, Bounds, Player, Question};

/// A search of one position, with what the players and the prover ask besides.
pub trait RootSearch: common::Search {
    /// The most promising moves, ranked without a search. Neither side may have a threat.
    fn candidates(&self, lookahead: &Lookahead) -> Ranking;

    /// Ranks the moves again by ever deeper searches, up to `plies` or until it is stopped.
    fn deepen(&mut self, ranking: &mut Ranking, plies: u8);

    /// The same search, for questions about positions in which a side has passed.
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

/// Like `with_search`, for one of several threads.
pub fn with_team<R>(
    board: &Board,
    table: &mut [Slot],
    team: Option<&dyn Team>,
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl FnOnce(&mut dyn RootSearch) -> R,
) -> R {
    with_width(board, table, team, stop, AsRoot(board, work))
}

/// Work that can use a search of any width.
pub trait AnyWidth<R> {
    /// Does the work. The search's layout starts with the side to move as the attacker.
    fn run<const C: usize, const L: usize>(self, search: Search<'_, C, L>) -> R;
}

/// Runs `work` with the narrowest search that `board` fits.
pub fn with_width<R>(
    board: &Board,
    table: &mut [Slot],
    team: Option<&dyn Team>,
    stop: &mut dyn FnMut(u64) -> bool,
    work: impl AnyWidth<R>,
) -> R {
    let census = Census::of(board);
    match (census.cells.len(), census.lines) {
        // One word of cells, as in 8,8,5.
        (..=64, ..=128) => run::<1, 2, R>(board, &census, table, team, stop, work),
        // Two words, as in 10,7,5 and 9,8,5.
        (..=128, ..=128) => run::<2, 2, R>(board, &census, table, team, stop, work),
        // More lines, as in 10,10,6. WebAssembly leaves it out, to stay small, and gets the same
        // proof from the next width.
        #[cfg(not(target_family = "wasm"))]
        (..=128, ..=256) => run::<2, 4, R>(board, &census, table, team, stop, work),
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
    work: impl AnyWidth<R>,
) -> R {
    let mut layout = Layout::<C, L>::BLANK;
    layout.fill(board, census);
    work.run(Search::new(board.shape(), &layout, table, team, stop))
}

/// Work that needs only a [`RootSearch`] of this board.
struct AsRoot<'a, F>(&'a Board, F);

impl<R, F: FnOnce(&mut dyn RootSearch) -> R> AnyWidth<R> for AsRoot<'_, F> {
    fn run<const C: usize, const L: usize>(self, search: Search<'_, C, L>) -> R {
        self.1(&mut Root { board: self.0, search })
    }
}

struct Root<'a, 'b, const C: usize, const L: usize> {
    board: &'a Board,
    search: Search<'b, C, L>,
}

impl<const C: usize, const L: usize> Root<'_, '_, C, L> {
    /// The position after `moves`, with the side to move there as the attacker.
    fn node(&self, moves: &[Cell]) -> Node<C, L> {
        let layout = self.search.layout;
        // A move on a dead cell only passes the turn.
        moves.iter().fold(layout.start, |node, &place| {
            layout.cell_at(place).map_or(node, |cell| layout.attacked(&node, cell)).swapped()
        })
    }
}

impl<const C: usize, const L: usize> common::Search for Root<'_, '_, C, L> {
    fn ask(&mut self, question: Question<'_>, nodes: u64) -> Answer {
        let (node, search) = (self.node(question.after), &mut self.search);
        search.budget.allow(nodes);
        let proof = match (question.attacker, question.within) {
            (Player::Mover, None) => search.settle(&node, true, nodes),
            (Player::Opponent, None) => search.settle(&node.swapped(), false, nodes),
            (Player::Mover, Some(moves)) => search.attack_within(&node, moves),
            (Player::Opponent, Some(moves)) => search.defend_within(&node.swapped(), moves),
        };
        let Ok(proof) = proof else { return Answer::Unknown };
        let cell = proof.cell.map(|cell| search.layout.places[cell]);
        if proof.wins { Answer::Wins { by: cell } } else { Answer::CannotWin { defence: cell } }
    }

    fn first_share(&self) -> u64 {
        1024
    }

    fn known(&self) -> Bounds {
        match self.board.outcome() {
            Some(outcome) => Bounds::exactly(outcome.value_for(self.board.turn())),
            // Strategy stealing: an extra mark never hurts, so the first player does not lose. And
            // if the first player cannot win, neither can the second, after any first move.
            None if self.board.mark_count() == 0 => Bounds::between(Value::Draw, Value::Win),
            None => Bounds::UNKNOWN,
        }
    }

    fn tactics(&mut self, visit: &mut dyn FnMut(Cell, MoveFacts)) {
        tactics(self.board).for_each(|(cell, facts)| visit(cell, facts));
    }

    fn favourite(&mut self, after: &[Cell], among: CellSet) -> Option<Cell> {
        let (layout, node) = (self.search.layout, self.node(after));
        let legal = among & (self.board.legal_moves() - after.iter().copied().collect());
        let live = node.open.filter(|cell| legal.contains(layout.places[cell]));
        let urgent = |side| (layout.threats(side, node.open) & live).lowest();
        let best = urgent(&node.attacker).or_else(|| urgent(&node.defender));
        let best = best.or_else(|| layout.gains(&node, 1).highest(live));
        best.map(|cell| layout.places[cell]).or(legal.first())
    }

    fn nodes(&self) -> u64 {
        self.search.budget.nodes()
    }

    fn is_stopped(&self) -> bool {
        self.search.budget.is_stopped()
    }
}

impl<const C: usize, const L: usize> RootSearch for Root<'_, '_, C, L> {
    fn candidates(&self, lookahead: &Lookahead) -> Ranking {
        Ranking::new(self.search.layout, lookahead)
    }

    fn deepen(&mut self, ranking: &mut Ranking, plies: u8) {
        ranking.deepen(&mut self.search, plies);
    }

    #[cfg(feature = "prover")]
    fn as_oracle(&mut self) -> &mut dyn super::oracle::Oracle {
        &mut self.search
    }
}
