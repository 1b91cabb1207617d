//! Narrowing down a value by asking, of each side, "can it force a win?".

use super::{Answer, Player, Question, Search};
use crate::Value;
use crate::grid::{Cell, CellSet};

/// What a solver's `solve` proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The value for the side to move, or `None` if the search was stopped first.
    pub value: Option<Value>,
    /// A move that keeps the value, or `None` if that is unknown or the game is over.
    ///
    /// A win at once is always taken. Otherwise a winning move need not be the fastest.
    pub best_move: Option<Cell>,
    /// The positions visited.
    pub nodes: u64,
}

/// The value of the root and a move that keeps it, if about `nodes` are enough.
pub fn solve(search: &mut dyn Search, nodes: u64) -> Solution {
    let mut position = search.known();
    position.narrow(search, &[], nodes);
    let any = || search.favourite(&[], CellSet::ALL);
    let best_move = position.value().and_then(|_| position.best_move.or_else(any));
    Solution { value: position.value(), best_move, nodes: search.nodes() }
}

/// The proved bounds on the value of a position, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub(crate) at_least: Value,
    pub(crate) at_most: Value,
    /// A move that is worth `at_least`. `None` if the search's favourite is.
    pub(crate) best_move: Option<Cell>,
}

impl Bounds {
    pub(crate) const UNKNOWN: Self = Self::between(Value::Loss, Value::Win);

    pub(crate) const fn between(at_least: Value, at_most: Value) -> Self {
        Self { at_least, at_most, best_move: None }
    }

    pub(crate) const fn exactly(value: Value) -> Self {
        Self::between(value, value)
    }

    pub(crate) fn value(&self) -> Option<Value> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    /// Works on the position `after` these moves, until it is settled or `nodes` are spent.
    ///
    /// Either question may be the only one that can be answered, so they take turns.
    pub(crate) fn narrow(&mut self, search: &mut dyn Search, after: &[Cell], nodes: u64) {
        let limit = search.nodes().saturating_add(nodes);
        for share in doubling_from(search.first_share()) {
            let before = search.nodes();
            let left = limit.saturating_sub(before);
            if self.value().is_some() || search.is_stopped() || left == 0 {
                break;
            }
            let most = left.div_ceil(4);
            self.attempt(search, after, share.min(most));
            // The last few nodes may be too few for the search to use, and would never be spent.
            if share >= most && search.nodes() == before {
                break;
            }
        }
    }

    /// Gives each open question one attempt of about `nodes`.
    pub(crate) fn attempt(&mut self, search: &mut dyn Search, after: &[Cell], nodes: u64) {
        if self.value().is_none() && self.at_most == Value::Win {
            match search.ask(Question::ever(after, Player::Mover), nodes) {
                Answer::Wins { by } => *self = Self { best_move: by, ..Self::exactly(Value::Win) },
                Answer::CannotWin { .. } => self.at_most = Value::Draw,
                Answer::Unknown => {}
            }
        }
        if self.value().is_none() && self.at_least == Value::Loss {
            match search.ask(Question::ever(after, Player::Opponent), nodes) {
                Answer::Wins { by } => *self = Self { best_move: by, ..Self::exactly(Value::Loss) },
                Answer::CannotWin { defence } => {
                    (self.at_least, self.best_move) = (Value::Draw, defence);
                }
                Answer::Unknown => {}
            }
        }
    }
}

/// Shares of nodes that keep growing, so that an attempt succeeds at last even with no table.
pub(super) fn doubling_from(first: u64) -> impl Iterator<Item = u64> {
    core::iter::successors(Some(first), |share| Some(share.saturating_mul(2)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::MoveFacts;

    /// A search that proves nothing, and does not begin on fewer than 100 nodes.
    #[derive(Default)]
    struct Fussy {
        nodes: u64,
        questions: u32,
    }

    impl Search for Fussy {
        fn ask(&mut self, _: Question<'_>, nodes: u64) -> Answer {
            self.nodes += if nodes < 100 { 0 } else { nodes };
            self.questions += 1;
            assert!(self.questions < 1000, "it is asked for ever");
            Answer::Unknown
        }

        fn first_share(&self) -> u64 {
            1
        }

        fn known(&self) -> Bounds {
            Bounds::UNKNOWN
        }

        fn tactics(&mut self, _: &mut dyn FnMut(Cell, MoveFacts)) {}

        fn favourite(&mut self, _: &[Cell], _: CellSet) -> Option<Cell> {
            None
        }

        fn nodes(&self) -> u64 {
            self.nodes
        }

        fn is_stopped(&self) -> bool {
            false
        }
    }

    #[test]
    fn solving_ends_when_the_nodes_that_are_left_are_too_few_to_use() {
        let Solution { value, nodes, .. } = solve(&mut Fussy::default(), 100_000);
        assert!(value.is_none() && (99_600..=100_000).contains(&nodes), "{nodes} nodes");
    }
}
