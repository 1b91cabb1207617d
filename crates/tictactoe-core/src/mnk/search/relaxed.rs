//! The Maker–Breaker game, in which the defender's own lines count for nothing.
//!
//! A defender who holds here holds in the real game too, and most draws are proved here. This game
//! is far easier, since whole lines can be struck out and every proof has a *zone*: it stands even
//! if the loser is handed all the cells outside. So the loser's next try must lie in every zone
//! found so far, and when no such cell is left, the union of the zones is the position's own.

use super::bits::Bits;
use super::budget::Halted;
use super::choices::Choices;
use super::heat::Heat;
use super::node::{Node, Side};
use super::simplify::Simplified;
use super::table::{Key, Question};
use super::{Proof, Search};

/// How many replies the defender glances at before committing to one.
const GLANCES: usize = 5;

/// What a glance at a position shows, with the attacker to move.
enum Glance<const C: usize, const L: usize> {
    Settled(Proof<C>),
    Open(Simplified<C, L>),
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Solves the relaxed game with the attacker to move, who cannot win at once.
    ///
    /// The defender's zone avoids `spare` where that is easy.
    pub(super) fn relaxed_attack(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
    ) -> Result<Proof<C>, Halted> {
        let simple = match self.glance(&Node { defender: Side::NONE, ..*node }, spare)? {
            Glance::Settled(proof) => return Ok(proof),
            Glance::Open(simple) => simple,
        };
        let (layout, node, started) = (self.layout, &simple.node, self.budget.nodes());
        let heat = layout.heat(node.attacker.lines, node.open);
        let mut choices = Choices::new(layout, &self.symmetries, node);
        let proof = loop {
            let Some(cell) = heat.cells.highest(choices.left()) else {
                break Proof::within(false, choices.zone(layout, node));
            };
            let reply = self.relaxed_defend(&layout.attacked(node, cell), choices.left())?;
            if reply.wins {
                break Proof::within(true, reply.zone.with(cell));
            }
            choices.refute(&self.symmetries, cell, reply.zone);
        };
        self.table.put(key(node), &proof, self.budget.nodes() - started);
        Ok(simple.restore(proof))
    }

    /// Solves the relaxed game with the defender to move.
    pub(super) fn relaxed_defend(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
    ) -> Result<Proof<C>, Halted> {
        let (layout, node) = (self.layout, &Node { defender: Side::NONE, ..*node });
        if let Some((block, other)) = layout.threats(&node.attacker, node.open).ends() {
            if block != other {
                return Ok(Proof::within(true, Bits::only(block).with(other)));
            }
            return Ok(self.relaxed_attack(&layout.defended(node, block), spare)?.after(block));
        }
        let mut heat = layout.heat(node.attacker.lines, node.open);
        let mut choices = Choices::without_symmetry(layout, node);
        if let Some(proof) = self.survey_replies(node, spare, &mut heat, &mut choices)? {
            return Ok(proof);
        }
        while let Some(cell) = heat.cells.highest(choices.left()) {
            let proof = self.relaxed_attack(&layout.defended(node, cell), spare)?;
            if !proof.wins {
                return Ok(proof.after(cell));
            }
            choices.refute(&self.symmetries, cell, proof.zone);
        }
        let wins = !node.attacker.lines.is_empty();
        Ok(Proof::within(wins, choices.zone(layout, node)))
    }

    /// Any reply that holds will do, but some take far longer to prove. So this glances at the
    /// hottest few. Unless one holds outright, it puts first those that leave the least heat.
    // Never inlined, like `glance`, to keep their positions out of the recursion's stack frames.
    #[inline(never)]
    fn survey_replies(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
        heat: &mut Heat<C>,
        choices: &mut Choices<C>,
    ) -> Result<Option<Proof<C>>, Halted> {
        let (layout, mut unseen) = (self.layout, choices.left());
        let mut open = [None; GLANCES];
        for slot in &mut open {
            let Some(cell) = heat.cells.highest(unseen & choices.left()) else { break };
            unseen = unseen.without(cell);
            match self.glance(&layout.defended(node, cell), spare)? {
                Glance::Settled(proof) if !proof.wins => return Ok(Some(proof.after(cell))),
                Glance::Settled(proof) => choices.refute(&self.symmetries, cell, proof.zone),
                Glance::Open(simple) => *slot = Some((cell, simple.node)),
            }
        }
        for (cell, next) in open.iter().flatten() {
            // No cell is hotter than the total, so these go before all the unseen ones.
            let cooling = heat.total / layout.heat(next.attacker.lines, next.open).total;
            heat.cells[*cell] = heat.total * (2.0 + cooling);
        }
        Ok(None)
    }

    #[inline(never)]
    fn glance(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Result<Glance<C, L>, Halted> {
        self.budget.spend()?;
        if let Some(zone) = self.layout.pairing(node.attacker.lines, node.open, spare) {
            return Ok(Glance::Settled(Proof::within(false, zone)));
        }
        let simple = self.layout.simplify(node);
        let known = match simple.proof.or_else(|| self.table.get(key(&simple.node))) {
            None => self.forcing_win(&simple.node)?,
            known => known,
        };
        Ok(known.map_or(Glance::Open(simple), |proof| Glance::Settled(simple.restore(proof))))
    }
}

fn key<const C: usize, const L: usize>(node: &Node<C, L>) -> Key {
    Key::new(Question::Relaxed, &[&node.open.0, &node.attacker.lines.0])
}
