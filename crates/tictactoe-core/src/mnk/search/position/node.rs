//! A position reduced to what can still happen.

use super::bits::Bits;

/// A position in the question "can the attacker force a win?".
///
/// It keeps no marks, only live lines, so positions that differ in what is dead are equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<const C: usize, const L: usize> {
    /// The empty cells.
    pub open: Bits<C>,
    pub attacker: Side<L>,
    pub defender: Side<L>,
}

impl<const C: usize, const L: usize> Node<C, L> {
    /// The same position, with the other side attacking.
    pub const fn swapped(&self) -> Self {
        Self { open: self.open, attacker: self.defender, defender: self.attacker }
    }

    /// The position in the Maker–Breaker game, where the defender's own lines do not count.
    pub const fn without_defender(&self) -> Self {
        Self { defender: Side::NONE, ..*self }
    }

    /// Whether the defender has no line of its own left to play for.
    pub fn only_blocks(&self) -> bool {
        self.defender.lines.is_empty()
    }
}

/// One side's prospects.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Side<const L: usize> {
    /// Its live lines, less any that needs all the cells that another needs.
    pub lines: Bits<L>,
    /// Those that need at most two more marks.
    pub short: Bits<L>,
}

impl<const L: usize> Side<L> {
    pub const NONE: Self = Self { lines: Bits::NONE, short: Bits::NONE };

    pub fn without(&self, lines: Bits<L>) -> Self {
        Self { lines: self.lines - lines, short: self.short - lines }
    }
}
