//! Reductions that keep the winner of the Maker–Breaker game, with the attacker to move.

use super::proof::Proof;
use crate::mnk::search::position::{Bits, Layout, Node};

/// A smaller position with the same winner.
#[derive(Clone, Copy)]
pub struct Simplified<const C: usize, const L: usize> {
    /// Every open cell in it is live.
    pub node: Node<C, L>,
    /// The answer, if simplifying found it.
    pub proof: Option<Proof<C>>,
    /// The cells that the defender has set aside in pairs.
    paired: Bits<C>,
    /// The cells of the threats that the attacker has made, and of their blocks.
    exchanged: Bits<C>,
}

impl<const C: usize, const L: usize> Simplified<C, L> {
    /// Turns a proof for the smaller position into one for the original.
    pub fn restore(&self, proof: Proof<C>) -> Proof<C> {
        let paired = if proof.wins { Bits::NONE } else { self.paired };
        Proof::within(proof.wins, proof.zone | self.exchanged | paired)
    }
}

impl<const C: usize, const L: usize> Layout<C, L> {
    /// Gives `pair` each two cells that it sets aside, in order.
    pub fn simplify(
        &self,
        node: &Node<C, L>,
        mut pair: impl FnMut([usize; 2]),
    ) -> Simplified<C, L> {
        let mut simple =
            Simplified { node: *node, proof: None, paired: Bits::NONE, exchanged: Bits::NONE };
        let mut has_changed = true;
        while has_changed && simple.proof.is_none() {
            has_changed =
                self.exchange(&mut simple, &mut pair) || self.pair_twins(&mut simple, &mut pair);
        }
        let Node { open, attacker, .. } = &mut simple.node;
        *open = self.cells_on(attacker.lines, *open);
        simple
    }

    /// Makes a threat whose block lands on no other line, and so costs the attacker nothing.
    fn exchange(&self, simple: &mut Simplified<C, L>, pair: &mut impl FnMut([usize; 2])) -> bool {
        let node = simple.node;
        let is_lone = |cell: usize| (self.through[cell] & node.attacker.lines).len_up_to(2) == 1;
        let mut ends = self.needs(node.attacker.short, node.open).filter_map(Bits::ends);
        let Some((a, b)) = ends.find(|&(a, b)| is_lone(a) || is_lone(b)) else { return false };
        let (threat, block) = if is_lone(a) { (b, a) } else { (a, b) };

        simple.node = self.defended(&self.attacked(&node, threat), block);
        pair([threat, block]);
        simple.exchanged = simple.exchanged.with(threat).with(block);
        let second_threat = self.threats(&simple.node.attacker, simple.node.open).lowest();
        simple.proof = second_threat.map(|cell| Proof::within(true, Bits::only(cell)));
        true
    }

    /// Strikes out the lines through twin cells: the defender answers either with the other.
    fn pair_twins(&self, simple: &mut Simplified<C, L>, pair: &mut impl FnMut([usize; 2])) -> bool {
        let Node { open, attacker, .. } = &mut simple.node;
        let before = attacker.lines;
        for cell in open.iter() {
            let mut dominators = self.dominators(cell, attacker.lines, *open).iter();
            if let Some(twin) =
                dominators.find(|&other| self.are_twins(cell, other, attacker.lines))
            {
                *attacker = attacker.without(self.through[cell]);
                pair([cell, twin]);
                simple.paired = simple.paired.with(cell).with(twin);
            }
        }
        attacker.lines != before
    }
}
