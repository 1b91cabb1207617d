//! The answer of a search.

use super::bits::Bits;

/// Whether the attacker wins, and what the winner of that question relied on.
#[derive(Clone, Copy)]
pub(super) struct Proof<const C: usize> {
    pub(super) wins: bool,
    /// A move that gets this result for the side to move, where the search names one.
    pub(super) cell: Option<usize>,
    /// The proof stands if the loser had also marked any one open cell outside this set. In the
    /// relaxed game it stands even if the loser had marked them all.
    pub(super) zone: Bits<C>,
}

impl<const C: usize> Proof<C> {
    pub(super) const fn within(wins: bool, zone: Bits<C>) -> Self {
        Self { wins, cell: None, zone }
    }

    /// A proof that may rely on every cell.
    pub(super) const fn bare(wins: bool) -> Self {
        Self::within(wins, Bits::ALL)
    }

    /// This proof, one move earlier.
    pub(super) fn after(self, cell: usize) -> Self {
        Self { cell: Some(cell), zone: self.zone.with(cell), ..self }
    }
}
