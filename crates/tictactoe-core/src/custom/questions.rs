//! The solver as a [`Search`], so that a game of cells gets analysis, variations and the shortest win.
//!
//! Its sides must take turns, the winner must make the last move, and no position may repeat.

use super::points::WIN;
use super::{Slot, State, solver};
use crate::Outcome;
use crate::common::MoveFacts;
use crate::grid::{Cell, CellSet};
use crate::search::{Answer, Bounds, Budget, Player, Question, Search};

/// The search of a position by its [`State`] alone.
#[expect(missing_debug_implementations, reason = "it holds a closure")]
pub struct StateSearch<'a, S> {
    root: S,
    search: solver::Search<'a>,
}

impl<'a, S: State<Move = Cell>> StateSearch<'a, S> {
    /// A search of `root`, with a table of zeros.
    pub fn new(root: &S, table: &'a mut [Slot], stop: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { root: root.clone(), search: solver::Search::new(table, stop) }
    }

    pub(crate) const fn budget(&mut self) -> &mut Budget<'a> {
        &mut self.search.budget
    }

    fn after(&self, cells: &[Cell]) -> S {
        cells.iter().fold(self.root.clone(), |state, &cell| state.after(cell))
    }
}

impl<S: State<Move = Cell>> Search for StateSearch<'_, S> {
    fn ask(&mut self, Question { after, attacker, within }: Question<'_>, nodes: u64) -> Answer {
        let (state, is_attacking) = (self.after(after), attacker == Player::Mover);
        if state.outcome().is_some() {
            return Answer::CannotWin { defence: None };
        }
        let slowest_win = within.map_or(1, |moves| WIN - 2 * i32::from(moves));
        let goal = if is_attacking { slowest_win } else { 1 - slowest_win };
        self.search.budget.allow(nodes);
        match (self.search.move_reaching(&state, goal), is_attacking) {
            (Err(_), _) => Answer::Unknown,
            (Ok(by @ Some(_)), true) | (Ok(by @ None), false) => Answer::Wins { by },
            (Ok(defence), _) => Answer::CannotWin { defence },
        }
    }

    fn first_share(&self) -> u64 {
        4096
    }

    fn known(&self) -> Bounds {
        let value = self.root.outcome().map(|outcome| outcome.value_for(self.root.turn()));
        value.map_or(Bounds::UNKNOWN, Bounds::exactly)
    }

    fn tactics(&mut self, visit: &mut dyn FnMut(Cell, MoveFacts)) {
        for cell in self.root.moves() {
            let next = self.root.after(cell);
            let facts = MoveFacts {
                wins: next.outcome() == Some(Outcome::Win(self.root.turn())),
                draws: next.outcome() == Some(Outcome::Draw),
                loses_at_once: winning_moves(&next).next().is_some(),
                has_no_blocks: true,
                ..MoveFacts::default()
            };
            visit(cell, facts);
        }
    }

    fn favourite(&mut self, after: &[Cell], among: CellSet) -> Option<Cell> {
        let state = self.after(after);
        state.outcome().is_none().then_some(())?;
        let safe =
            state.good_moves().filter(|&cell| winning_moves(&state.after(cell)).next().is_none());
        let mut moves =
            winning_moves(&state).chain(safe).chain(state.good_moves()).chain(state.moves());
        moves.find(|&cell| among.contains(cell))
    }

    fn nodes(&self) -> u64 {
        self.search.budget.nodes()
    }

    fn is_stopped(&self) -> bool {
        self.search.budget.is_stopped()
    }
}

/// The moves that win at once.
fn winning_moves<S: State>(state: &S) -> impl Iterator<Item = S::Move> {
    let moves = state.outcome().is_none().then(|| state.moves()).into_iter().flatten();
    moves.filter(|&mv| state.after(mv).outcome() == Some(Outcome::Win(state.turn())))
}
