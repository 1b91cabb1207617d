//! Narrowing down a value by asking, of each side, "can it force a win?".

use super::Cell;
use super::search::{Engine, Player};
use crate::Value;

/// What is proved so far about a position or one move in it, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Inquiry {
    pub(super) at_least: Value,
    pub(super) at_most: Value,
    /// In a position, a move worth `at_least`, unless any move is.
    pub(super) best_move: Option<Cell>,
}

impl Inquiry {
    pub(super) const OPEN: Self =
        Self { at_least: Value::Loss, at_most: Value::Win, best_move: None };

    pub(super) const fn settled(value: Value) -> Self {
        Self { at_least: value, at_most: value, best_move: None }
    }

    pub(super) fn value(&self) -> Option<Value> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }

    /// Works on the position, or on its move `first`, until that is settled or `nodes` are spent.
    ///
    /// Either question may be the only one that can be answered, so they take turns.
    pub(super) fn pursue(&mut self, engine: &mut dyn Engine, first: Option<Cell>, nodes: u64) {
        let limit = engine.nodes().saturating_add(nodes);
        for share in doubling_from(1024) {
            let left = limit.saturating_sub(engine.nodes());
            if self.value().is_some() || engine.is_stopped() || left == 0 {
                break;
            }
            self.advance(engine, first, share.min(left.div_ceil(4)));
        }
    }

    /// Gives each open question one attempt of about `nodes`.
    pub(super) fn advance(&mut self, engine: &mut dyn Engine, first: Option<Cell>, nodes: u64) {
        if self.value().is_none() && self.at_most == Value::Win {
            match engine.can_win(Player::Mover, first, nodes) {
                Some((true, best_move)) => *self = Self { best_move, ..Self::settled(Value::Win) },
                Some((false, _)) => self.at_most = Value::Draw,
                None => {}
            }
        }
        if self.value().is_none() && self.at_least == Value::Loss {
            match engine.can_win(Player::Opponent, first, nodes) {
                Some((true, _)) => *self = Self::settled(Value::Loss),
                Some((false, defence)) => (self.at_least, self.best_move) = (Value::Draw, defence),
                None => {}
            }
        }
    }
}

/// Shares of nodes that keep growing, so that an attempt succeeds at last even with no table.
pub(super) fn doubling_from(first: u64) -> impl Iterator<Item = u64> {
    core::iter::successors(Some(first), |share| Some(share.saturating_mul(2)))
}
