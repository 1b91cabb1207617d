//! The question that a search is asked, and its answer.

use crate::mnk::search::position::Bits;

/// Which moves the attacker may make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attacks {
    /// Up to this many that threaten a forcing win. A failure then proves nothing.
    Threats(u8),
    /// Any.
    All,
}

/// Whether the attacker wins, and what the winner of that question relied on.
#[derive(Clone, Copy)]
pub struct Proof<const C: usize> {
    pub wins: bool,
    /// A move that gets this result for the side to move, where the search names one.
    pub cell: Option<usize>,
    /// The relevance zone: the proof stands if the loser had also marked any one open cell outside
    /// this set. In the Maker–Breaker game it stands even if the loser had marked them all.
    pub zone: Bits<C>,
}

impl<const C: usize> Proof<C> {
    pub const fn within(wins: bool, zone: Bits<C>) -> Self {
        Self { wins, cell: None, zone }
    }

    /// A proof that may rely on every cell.
    pub const fn without_zone(wins: bool) -> Self {
        Self::within(wins, Bits::ALL)
    }

    /// The proof for the position in which the winner has yet to play `cell`.
    pub fn after(self, cell: usize) -> Self {
        Self { cell: Some(cell), zone: self.zone.with(cell), ..self }
    }
}
