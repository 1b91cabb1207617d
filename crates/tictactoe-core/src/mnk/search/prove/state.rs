//! What the searches share.

use super::ordering::Weights;
use super::table::{Key, Question, Table};
use super::team::Team;
use super::tuning::Tuning;
use crate::mnk::search::position::{Layout, Node, Symmetries};
use crate::mnk::{Shape, Slot};
use crate::search::Budget;

/// One run of the search, with room for `64 * C` cells and `64 * L` lines.
pub struct Search<'a, const C: usize, const L: usize> {
    pub layout: &'a Layout<C, L>,
    pub budget: Budget<'a>,
    pub weights: Weights,
    pub symmetries: Symmetries<C>,
    pub(super) table: Table<'a, C>,
}

impl<'a, const C: usize, const L: usize> Search<'a, C, L> {
    pub fn new(
        shape: Shape,
        layout: &'a Layout<C, L>,
        memory: &'a mut [Slot],
        team: Option<&'a dyn Team>,
        stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let symmetries = Symmetries::new(shape, layout);
        // A node of a wider search takes longer, so the caller is asked after fewer of them.
        let poll_interval = match C {
            1 => 64,
            2..=4 => 16,
            _ => 4,
        };
        Self {
            layout,
            budget: Budget::new(poll_interval, stop),
            weights: Tuning::of(layout.k).weights,
            symmetries,
            table: Table::new(memory, team),
        }
    }

    /// The key of `node` in the real game. Cells on no live line are left out.
    pub(super) fn key(&self, node: &Node<C, L>, question: Question) -> Key {
        let (attacker, defender) = (node.attacker.lines, node.defender.lines);
        let live = self.layout.cells_on(attacker | defender, node.open);
        Key::new(question, &[&live.0, &attacker.0, &defender.0])
    }
}
