//! The Maker–Breaker game, in which the defender's own lines count for nothing.
//!
//! A defender who holds here holds in the real game too, and most draws are proved here. This game
//! is far easier, since whole lines can be struck out and every proof has a relevance zone: it
//! stands even if the loser is handed all the cells outside.

use super::must_play::MustPlay;
use super::pairing::refute_at_once;
use super::proof::Proof;
use super::replies::Observer;
use super::simplify::Simplified;
use super::state::Search;
use super::table::{Key, Question};
use crate::mnk::search::position::{Bits, Node};
use crate::search::Halted;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Solves the game with the attacker to move, who must not be able to win at once.
    ///
    /// `spare` holds the attacks that the caller has yet to refute. A pairing avoids them where it
    /// can, so that the zone refutes more of them.
    pub fn maker_to_move(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Result<Proof<C>, Halted> {
        self.budget.spend()?;
        match self.layout.pairing(node.attacker.lines, node.open, spare) {
            Some(zone) => Ok(Proof::within(false, zone)),
            None => self.search_attacks(&node.without_defender()),
        }
    }

    /// Like [`maker_to_move`](Self::maker_to_move), where a pairing is not worth a try.
    fn search_attacks(&mut self, node: &Node<C, L>) -> Result<Proof<C>, Halted> {
        let simple = self.probe(node)?;
        if let Some(proof) = simple.proof {
            return Ok(simple.restore(proof));
        }
        let (layout, node, started) = (self.layout, &simple.node, self.budget.nodes());
        let scores = self.scores(node);
        let mut moves = MustPlay::new(layout, &self.symmetries, node);
        self.refute_by_pairings(node, &scores, &mut moves, &mut refute_at_once)?;
        let key = key(node);
        let proof = loop {
            let Some(cell) = self.table.claim(key, &scores, moves.distinct(&self.symmetries))
            else {
                break Proof::within(false, moves.zone(layout, node));
            };
            let reply =
                self.breaker_to_move(&layout.attacked(node, cell), moves.left(), &mut |_| ());
            self.table.release(key, cell);
            let reply = reply?;
            if reply.wins {
                break Proof::within(true, reply.zone.with(cell));
            }
            moves.refute(&self.symmetries, cell, reply.zone);
        };
        self.table.put(key, &proof, started, &mut self.budget);
        Ok(simple.restore(proof))
    }

    /// Solves the game with the defender to move.
    pub fn breaker_to_move(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
        observer: Observer<C, L>,
    ) -> Result<Proof<C>, Halted> {
        let (layout, node) = (self.layout, &node.without_defender());
        if let Some((block, other)) = layout.threats(&node.attacker, node.open).ends() {
            if block != other {
                return Ok(Proof::within(true, Bits::only(block).with(other)));
            }
            return Ok(self.maker_to_move(&layout.defended(node, block), spare)?.after(block));
        }
        let mut replies = self.replies(node);
        if let Some(proof) = self.probe_replies(node, spare, &mut replies, observer)? {
            return Ok(proof);
        }
        while let Some(cell) = replies.scores.highest(replies.moves.left()) {
            self.budget.spend()?;
            let proof = self.search_attacks(&layout.defended(node, cell))?;
            if !proof.wins {
                return Ok(proof.after(cell));
            }
            replies.moves.refute(&self.symmetries, cell, proof.zone);
        }
        let wins = !node.attacker.lines.is_empty();
        Ok(Proof::within(wins, replies.moves.zone(layout, node)))
    }

    /// Simplifies a position with the attacker to move. If the reductions, the table or a forcing
    /// win give its answer, the result has that.
    #[inline(never)]
    pub(super) fn probe(&mut self, node: &Node<C, L>) -> Result<Simplified<C, L>, Halted> {
        let mut simple = self.layout.simplify(node, |_| ());
        simple.proof = match simple.proof.or_else(|| self.table.get(key(&simple.node))) {
            None => self.forcing_win(&simple.node)?,
            known => known,
        };
        Ok(simple)
    }
}

fn key<const C: usize, const L: usize>(node: &Node<C, L>) -> Key {
    Key::new(Question::MakerBreaker, &[&node.open.0, &node.attacker.lines.0])
}
