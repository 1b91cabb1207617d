//! The must-play set: the moves that one side has yet to try.
//!
//! A move outside the relevance zone of a refutation is refuted by the same proof. So the next move
//! to try must lie in every zone so far, and the position is lost once no such move is left.

use crate::mnk::search::position::{Bits, Layout, Node, Symmetries, SymmetrySet};

pub struct MustPlay<const C: usize> {
    undominated: Bits<C>,
    /// The cells that lie in the zone of every refutation so far.
    unrefuted: Bits<C>,
    /// The cells that lie in the zone of any.
    used: Bits<C>,
    live: Bits<C>,
    /// The symmetries of the position.
    kept: SymmetrySet,
}

impl<const C: usize> MustPlay<C> {
    pub fn new<const L: usize>(
        layout: &Layout<C, L>,
        symmetries: &Symmetries<C>,
        node: &Node<C, L>,
    ) -> Self {
        let moves = Self::without_symmetry(layout, node);
        Self { kept: symmetries.of(layout, &Node { open: moves.live, ..*node }), ..moves }
    }

    /// Skips the test for symmetry, which does not pay where the first move usually succeeds.
    pub fn without_symmetry<const L: usize>(layout: &Layout<C, L>, node: &Node<C, L>) -> Self {
        let lines = node.attacker.lines | node.defender.lines;
        let live = layout.cells_on(lines, node.open);
        let undominated = layout.undominated(lines, live);
        Self { undominated, unrefuted: live, used: Bits::NONE, live, kept: SymmetrySet::NONE }
    }

    pub fn left(&self) -> Bits<C> {
        self.undominated & self.unrefuted
    }

    /// Those left, with one of each set of mirror images, so that threads do not repeat work.
    pub fn distinct(&self, symmetries: &Symmetries<C>) -> Bits<C> {
        let left = self.left();
        if self.kept.is_empty() {
            return left;
        }
        left.filter(|cell| {
            let images: Bits<C> = symmetries.images(self.kept, Bits::only(cell)).collect();
            (images & left).lowest() == Some(cell)
        })
    }

    /// Rules out every move outside `zone`.
    pub fn confine(&mut self, symmetries: &Symmetries<C>, zone: Bits<C>) {
        for zone in symmetries.images(self.kept, zone & self.live) {
            self.unrefuted &= zone;
            self.used |= zone;
        }
    }

    /// Rules out every move that leaves one of the opponent's `threats` open.
    #[cfg(feature = "prover")]
    pub fn heed_threats(&mut self, threats: Bits<C>) {
        match threats.len_up_to(2) {
            0 => {}
            1 => self.unrefuted &= threats,
            _ => self.unrefuted = Bits::NONE,
        }
    }

    /// Adds `cells` to the zone of the whole proof, and rules out no move.
    pub fn rely_on(&mut self, symmetries: &Symmetries<C>, cells: Bits<C>) {
        self.used |= symmetries.images(self.kept, cells & self.live).collect();
    }

    /// Rules out `cell`, and every move outside the `zone` of its refutation.
    pub fn refute(&mut self, symmetries: &Symmetries<C>, cell: usize, zone: Bits<C>) {
        self.confine(symmetries, zone.without(cell));
    }

    /// The zone of the whole proof in the Maker–Breaker game, once no move is left.
    pub fn zone<const L: usize>(&self, layout: &Layout<C, L>, node: &Node<C, L>) -> Bits<C> {
        // A dominated move is refuted by swapping it with a refuted dominator, which must then be
        // free. The checker of certificates picks the same one.
        self.unrefuted.iter().fold(self.used, |zone, cell| {
            let dominators =
                layout.dominators(cell, node.attacker.lines, node.open) - self.unrefuted;
            (dominators & zone)
                .lowest()
                .or(dominators.lowest())
                .map_or(zone, |better| zone.with(better))
        })
    }
}
