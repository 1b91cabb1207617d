//! Narrowing down a value by asking, of each side, "can it force a win?".

use super::Cell;
use super::search::{Answer, Player, RootSearch};
use crate::Value;

/// The proved bounds on the value of a position, or of one move in it, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) at_least: Value,
    pub(super) at_most: Value,
    /// For a position, a move that is worth `at_least`. It is `None` if every move is.
    pub(super) best_move: Option<Cell>,
}

impl Bounds {
    pub(super) const UNKNOWN: Self =
        Self { at_least: Value::Loss, at_most: Value::Win, best_move: None };

    pub(super) const fn exactly(value: Value) -> Self {
        Self { at_least: value, at_most: value, best_move: None }
    }

    pub(super) fn value(&self) -> Option<Value> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    /// Works on the position, or on its move `first`, until that is settled or `nodes` are spent.
    ///
    /// Either question may be the only one that can be answered, so they take turns.
    pub(super) fn narrow(&mut self, search: &mut dyn RootSearch, first: Option<Cell>, nodes: u64) {
        let limit = search.nodes().saturating_add(nodes);
        for share in doubling_from(1024) {
            let left = limit.saturating_sub(search.nodes());
            if self.value().is_some() || search.is_stopped() || left == 0 {
                break;
            }
            self.attempt(search, first, share.min(left.div_ceil(4)));
        }
    }

    /// Gives each open question one attempt of about `nodes`.
    pub(super) fn attempt(&mut self, search: &mut dyn RootSearch, first: Option<Cell>, nodes: u64) {
        if self.value().is_none() && self.at_most == Value::Win {
            match search.can_win(Player::Mover, first, nodes) {
                Answer::Wins { by } => *self = Self { best_move: by, ..Self::exactly(Value::Win) },
                Answer::CannotWin { .. } => self.at_most = Value::Draw,
                Answer::Unknown => {}
            }
        }
        if self.value().is_none() && self.at_least == Value::Loss {
            match search.can_win(Player::Opponent, first, nodes) {
                Answer::Wins { .. } => *self = Self::exactly(Value::Loss),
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
