//! Questions about any position that follows the root, which is how the certificate of a win is built.

use super::position::Node;
use super::prove::Search;
use crate::mnk::{Cell, CellSet};

/// The root with more marks. Either side may have gained any number.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    /// The attacker's marks.
    pub attacker: CellSet,
    /// The defender's marks.
    pub defender: CellSet,
    /// Whether the attacker is the side to move at the root.
    pub attacker_starts: bool,
}

/// A search that answers for positions below its root. Nobody may have a line in them.
pub trait Oracle {
    /// A winning move for the attacker, or `None` if there is none or the search is stopped.
    fn winning_move(&mut self, marks: Marks) -> Option<Cell>;

    /// The words in an entry of the table.
    fn entry_len(&self) -> usize;
}

impl<const C: usize, const L: usize> Oracle for Search<'_, C, L> {
    fn winning_move(&mut self, marks: Marks) -> Option<Cell> {
        let node = self.node(marks);
        let mut share = 1024_u64;
        let proof = loop {
            match self.settle(&node, true, share) {
                Ok(proof) => break proof,
                Err(_) if self.budget.is_stopped() => return None,
                Err(_) => share = share.saturating_mul(2),
            }
        };
        proof.cell.filter(|_| proof.wins).map(|cell| self.layout.places[cell])
    }

    fn entry_len(&self) -> usize {
        1 + C
    }
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    fn node(&self, marks: Marks) -> Node<C, L> {
        let layout = self.layout;
        let root = if marks.attacker_starts { layout.start } else { layout.start.swapped() };
        let node =
            layout.numbers(marks.defender).iter().fold(root, |n, at| layout.defended(&n, at));
        layout.numbers(marks.attacker).iter().fold(node, |node, at| layout.attacked(&node, at))
    }
}
