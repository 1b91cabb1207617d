use super::{Board, Cell, CellSet};

impl Board {
    /// Each legal move, with the board that it leads to.
    #[inline]
    pub fn children(&self) -> impl ExactSizeIterator<Item = (Cell, Self)> + Clone + use<> {
        Children { parent: *self, rest: self.legal_moves().0 }
    }
}

/// Plays each move from its bit, so that a caller who ignores the cell does not pay to find it.
#[derive(Clone)]
struct Children {
    parent: Board,
    rest: u16,
}

impl Iterator for Children {
    type Item = (Cell, Board);

    #[inline]
    fn next(&mut self) -> Option<(Cell, Board)> {
        if self.rest == 0 {
            return None;
        }
        let lowest = self.rest & self.rest.wrapping_neg();
        self.rest ^= lowest;
        // There always is a cell, but a path that could panic would have to be kept.
        let cell = CellSet(lowest).first().unwrap_or(Cell::ALL[0]);
        Some((cell, self.parent.after_bit(lowest)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        CellSet(self.rest).iter().size_hint()
    }
}

impl ExactSizeIterator for Children {}
