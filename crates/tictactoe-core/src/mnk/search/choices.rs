//! The moves that one side has yet to try, as each refutation rules more of them out.

use super::bits::Bits;
use super::layout::Layout;
use super::node::Node;
use super::symmetry::{Symmetries, Ways};

pub(super) struct Choices<const C: usize> {
    undominated: Bits<C>,
    /// The cells that lie in the zone of every refutation so far.
    unrefuted: Bits<C>,
    /// The cells that lie in the zone of any.
    used: Bits<C>,
    live: Bits<C>,
    ways: Ways,
}

impl<const C: usize> Choices<C> {
    pub(super) fn new<const L: usize>(
        layout: &Layout<C, L>,
        symmetries: &Symmetries<C>,
        node: &Node<C, L>,
    ) -> Self {
        let choices = Self::without_symmetry(layout, node);
        Self { ways: symmetries.of(layout, &Node { open: choices.live, ..*node }), ..choices }
    }

    /// For a position where the first try nearly always succeeds.
    pub(super) fn without_symmetry<const L: usize>(
        layout: &Layout<C, L>,
        node: &Node<C, L>,
    ) -> Self {
        let lines = node.attacker.lines | node.defender.lines;
        let live = layout.cells_on(lines, node.open);
        let undominated = layout.undominated(lines, live);
        Self { undominated, unrefuted: live, used: Bits::NONE, live, ways: Ways::NONE }
    }

    pub(super) fn left(&self) -> Bits<C> {
        self.undominated & self.unrefuted
    }

    /// Rules out every move outside `zone`.
    pub(super) fn confine(&mut self, symmetries: &Symmetries<C>, zone: Bits<C>) {
        for zone in symmetries.images(self.ways, zone & self.live) {
            self.unrefuted &= zone;
            self.used |= zone;
        }
    }

    /// Rules out `cell`, and every move outside the `zone` of its refutation.
    pub(super) fn refute(&mut self, symmetries: &Symmetries<C>, cell: usize, zone: Bits<C>) {
        self.confine(symmetries, zone.without(cell));
    }

    /// The zone of the whole proof in the relaxed game, once no move is left.
    pub(super) fn zone<const L: usize>(&self, layout: &Layout<C, L>, node: &Node<C, L>) -> Bits<C> {
        // A dominated move is refuted by swapping it with a better cell, which must then be free.
        self.unrefuted.iter().fold(self.used, |zone, cell| {
            let betters = layout.betters(cell, node.attacker.lines, node.open) & self.undominated;
            (betters & zone).lowest().or(betters.lowest()).map_or(zone, |better| zone.with(better))
        })
    }
}
