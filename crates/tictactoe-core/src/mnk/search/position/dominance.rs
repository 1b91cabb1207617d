//! Dominated moves. A cell *dominates* another if it lies on every live line that the other does.
//!
//! It is then at least as good a move for either side: in any game that follows, swapping the two
//! cells takes no line from the player of the first move, and gives none to the opponent.

use super::bits::Bits;
use super::layout::Layout;

impl<const C: usize, const L: usize> Layout<C, L> {
    /// The other open cells that lie on every one of `lines` that `cell` does.
    pub fn dominators(&self, cell: usize, lines: Bits<L>, open: Bits<C>) -> Bits<C> {
        // Lines of two tracks share only `cell`. Those of one share what the outermost two do.
        (self.through[cell] & lines).ends().map_or(Bits::NONE, |(first, last)| {
            (self.cells[first] & self.cells[last] & open).without(cell)
        })
    }

    /// Whether two cells are *twins*: each dominates the other.
    pub fn are_twins(&self, a: usize, b: usize, lines: Bits<L>) -> bool {
        self.through[a] & lines == self.through[b] & lines
    }

    /// The moves worth trying: the live cells that no other dominates, and the first of any twins.
    pub fn undominated(&self, lines: Bits<L>, open: Bits<C>) -> Bits<C> {
        let leads = |&cell: &usize| {
            let mut dominators = self.dominators(cell, lines, open).iter();
            dominators.all(|other| cell < other && self.are_twins(cell, other, lines))
        };
        open.iter().filter(leads).collect()
    }
}
