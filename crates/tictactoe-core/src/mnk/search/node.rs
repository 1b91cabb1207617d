//! A position reduced to what can still happen, and the facts that every search reads from it.

use super::bits::Bits;
use super::layout::Layout;

/// A position in the question "can the attacker force a win?".
///
/// It keeps no marks, only live lines, so positions that differ in what is dead are equal.
#[derive(Clone, Copy)]
pub(super) struct Node<const C: usize, const L: usize> {
    /// The empty cells.
    pub(super) open: Bits<C>,
    pub(super) attacker: Side<L>,
    pub(super) defender: Side<L>,
}

impl<const C: usize, const L: usize> Node<C, L> {
    /// The same position, with the other side attacking.
    pub(super) const fn swapped(&self) -> Self {
        Self { open: self.open, attacker: self.defender, defender: self.attacker }
    }
}

/// One side's prospects.
#[derive(Clone, Copy)]
pub(super) struct Side<const L: usize> {
    /// Its live lines, less any that needs all the cells that another needs.
    pub(super) lines: Bits<L>,
    /// Those that need at most two more marks.
    pub(super) short: Bits<L>,
}

impl<const L: usize> Side<L> {
    pub(super) const NONE: Self = Self { lines: Bits::NONE, short: Bits::NONE };

    pub(super) fn without(&self, lines: Bits<L>) -> Self {
        Self { lines: self.lines - lines, short: self.short - lines }
    }
}

impl<const C: usize, const L: usize> Layout<C, L> {
    /// The position after the attacker marks `cell`.
    pub(super) fn attacked(&self, node: &Node<C, L>, cell: usize) -> Node<C, L> {
        let (open, through) = (node.open.without(cell), self.through[cell]);
        let attacker = self.shortened(node.attacker, through, open);
        Node { open, attacker, defender: node.defender.without(through) }
    }

    /// The position after the defender marks `cell`.
    pub(super) fn defended(&self, node: &Node<C, L>, cell: usize) -> Node<C, L> {
        self.attacked(&node.swapped(), cell).swapped()
    }

    /// `side`, once the `changed` lines need only their `open` cells.
    pub(super) fn shortened(&self, mut side: Side<L>, changed: Bits<L>, open: Bits<C>) -> Side<L> {
        for line in (changed & side.lines).iter() {
            let needs = self.cells[line] & open;
            if let (true, Some((first, last))) = (side.lines.has(line), needs.ends()) {
                // A line through both ends needs everything between them too.
                side = side.without((self.through[first] & self.through[last]).without(line));
                if needs.without(first).without(last).is_empty() {
                    side.short = side.short.with(line);
                }
            }
        }
        side
    }

    /// The cells that each of `lines` still needs.
    pub(super) fn needs(&self, lines: Bits<L>, open: Bits<C>) -> impl Iterator<Item = Bits<C>> {
        lines.iter().map(move |line| self.cells[line] & open)
    }

    /// The open cells on any of `lines`.
    pub(super) fn cells_on(&self, lines: Bits<L>, open: Bits<C>) -> Bits<C> {
        self.needs(lines, open).collect()
    }

    /// The cells where `side` would complete a line.
    pub(super) fn threats(&self, side: &Side<L>, open: Bits<C>) -> Bits<C> {
        self.needs(side.short, open).filter(|needs| needs.len_up_to(2) == 1).collect()
    }

    /// The other open cells that lie on every one of `lines` that `cell` does.
    ///
    /// Each is at least as good a move as `cell`, for either side.
    pub(super) fn betters(&self, cell: usize, lines: Bits<L>, open: Bits<C>) -> Bits<C> {
        // Lines of two tracks share only `cell`. Those of one share what the outermost two do.
        (self.through[cell] & lines).ends().map_or(Bits::NONE, |(first, last)| {
            (self.cells[first] & self.cells[last] & open).without(cell)
        })
    }

    /// Whether two cells lie on just the same of `lines`.
    pub(super) fn are_twins(&self, a: usize, b: usize, lines: Bits<L>) -> bool {
        self.through[a] & lines == self.through[b] & lines
    }

    /// The moves worth trying: those of the live cells that no other betters, and one of any twins.
    pub(super) fn undominated(&self, lines: Bits<L>, open: Bits<C>) -> Bits<C> {
        let leads = |&cell: &usize| {
            let mut betters = self.betters(cell, lines, open).iter();
            betters.all(|other| cell < other && self.are_twins(cell, other, lines))
        };
        open.iter().filter(leads).collect()
    }
}
