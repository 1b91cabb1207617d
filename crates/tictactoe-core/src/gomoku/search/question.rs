//! Iterative deepening on one question, a share of nodes at a time, so that several can take turns.

use super::{Defence, Depth, Search};
use crate::Value;
use crate::gomoku::Cell;

/// A win that needs more threats in a row than this is left to the exhaustive search.
const MAX_THREATS: u8 = 24;

/// How far the search for one side's win has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Question {
    /// The next depths to try: of the search by threats, and of the exhaustive one.
    threats: u8,
    stones: u8,
}

/// What is proved of a position, for the side to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::gomoku) struct Bounds {
    pub(in crate::gomoku) at_least: Value,
    pub(in crate::gomoku) at_most: Value,
    /// A move that is worth `at_least`, or in a loss the stubbornest. `None` if any will do.
    pub(in crate::gomoku) best_move: Option<Cell>,
    win: Question,
    loss: Question,
}

impl Bounds {
    pub(in crate::gomoku) const OPEN: Self = Self::between(Value::Loss, Value::Win);

    pub(in crate::gomoku) const fn between(at_least: Value, at_most: Value) -> Self {
        let start = Question { threats: 0, stones: 0 };
        Self { at_least, at_most, best_move: None, win: start, loss: start }
    }

    pub(in crate::gomoku) fn value(&self) -> Option<Value> {
        (self.at_least == self.at_most).then_some(self.at_least)
    }
}

impl Search<'_> {
    /// Works on the position until its value is known or `nodes` are spent.
    pub(in crate::gomoku) fn pursue(&mut self, bounds: &mut Bounds, nodes: u64) {
        let (end, mut share) = (self.nodes.saturating_add(nodes), 64_u64);
        while bounds.value().is_none() && !self.is_stopped && self.nodes < end {
            self.advance(bounds, share.min((end - self.nodes).div_ceil(2)));
            share = share.saturating_mul(2);
        }
    }

    /// Gives about `nodes` to each open question: can the side to move win, and must it lose?
    pub(in crate::gomoku) fn advance(&mut self, bounds: &mut Bounds, nodes: u64) {
        if bounds.value().is_none() && bounds.at_most == Value::Win {
            let attack = |search: &mut Self, depth| {
                search.attack(depth).map(|win| Some(win.first)).ok_or(None)
            };
            match self.deepen(&mut bounds.win, nodes, attack) {
                Some(Ok(first)) => (bounds.at_least, bounds.best_move) = (Value::Win, first),
                Some(Err(_)) => bounds.at_most = Value::Draw,
                None => {}
            }
        }
        if bounds.value().is_none() && bounds.at_least == Value::Loss {
            let defend = |search: &mut Self, depth| match search.defend(depth) {
                Defence::Fails { stubbornest, .. } => Ok(stubbornest),
                Defence::Holds(defence) => Err(defence),
            };
            match self.deepen(&mut bounds.loss, nodes, defend) {
                Some(Ok(stubbornest)) => {
                    (bounds.at_most, bounds.best_move) = (Value::Loss, stubbornest);
                }
                Some(Err(defence)) => (bounds.at_least, bounds.best_move) = (Value::Draw, defence),
                None => {}
            }
        }
    }

    /// Deepens `search`, which gives `Ok` where the attacker wins, by threats and then exhaustively.
    ///
    /// Returns its first `Ok`, or its `Err` at a depth that fills the board, or else `None`.
    fn deepen<T>(
        &mut self,
        question: &mut Question,
        nodes: u64,
        mut search: impl FnMut(&mut Self, Depth) -> Result<T, T>,
    ) -> Option<Result<T, T>> {
        let all_stones = self.lines.empty_count.div_ceil(2) as u8;
        self.allow(nodes);
        while question.threats <= MAX_THREATS {
            match search(self, Depth { stones: all_stones, threats: Some(question.threats) }) {
                Err(_) if self.is_out_of_nodes() => break,
                Err(_) => question.threats += 1,
                won => return Some(won),
            }
        }
        self.allow(if question.threats > MAX_THREATS { nodes } else { nodes / 8 });
        loop {
            match search(self, Depth::exhaustive(question.stones + 1)) {
                Err(_) if self.is_out_of_nodes() => return None,
                Err(_) if question.stones + 1 < all_stones => question.stones += 1,
                settled => return Some(settled),
            }
        }
    }
}
