//! The Maker–Breaker game, in which the defender's own lines count for nothing.
//!
//! A defender who holds here holds in the real game too, and most draws are proved here. This game
//! is far easier, since whole lines can be struck out and every proof has a relevance zone: it
//! stands even if the loser is handed all the cells outside.

use super::must_play::MustPlay;
use super::proof::Proof;
use super::simplify::Simplified;
use super::state::Search;
use super::table::{Key, Question};
use crate::mnk::search::position::{Bits, Node, PerBit, Side};
use crate::search::Halted;

/// How many replies the defender probes before it searches one.
const PROBES: usize = 5;
/// A reply that is probed scores this, less its difficulty, and so goes before all the others.
const PROBED: f32 = 1e4;

/// What the cheap tests show of a position, with the attacker to move.
enum Probe<const C: usize, const L: usize> {
    Solved(Proof<C>),
    Unsolved(Simplified<C, L>),
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Solves the game with the attacker to move, who must not be able to win at once.
    ///
    /// `spare` holds the attacks that the caller has yet to refute. A pairing avoids them where it
    /// can, so that the zone refutes more of them.
    pub fn maker_to_move(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Result<Proof<C>, Halted> {
        let simple = match self.probe(&Node { defender: Side::NONE, ..*node }, spare)? {
            Probe::Solved(proof) => return Ok(proof),
            Probe::Unsolved(simple) => simple,
        };
        let (layout, node, started) = (self.layout, &simple.node, self.budget.nodes());
        let scores = layout.scores(node.attacker.lines, node.open);
        let mut moves = MustPlay::new(layout, &self.symmetries, node);
        self.refute_by_pairings(node, &scores, &mut moves)?;
        let key = key(node);
        let proof = loop {
            let Some(cell) = self.table.claim(key, &scores, moves.distinct(&self.symmetries))
            else {
                break Proof::within(false, moves.zone(layout, node));
            };
            let reply = self.breaker_to_move(&layout.attacked(node, cell), moves.left());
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
    ) -> Result<Proof<C>, Halted> {
        let (layout, node) = (self.layout, &Node { defender: Side::NONE, ..*node });
        if let Some((block, other)) = layout.threats(&node.attacker, node.open).ends() {
            if block != other {
                return Ok(Proof::within(true, Bits::only(block).with(other)));
            }
            return Ok(self.maker_to_move(&layout.defended(node, block), spare)?.after(block));
        }
        let mut scores = layout.scores(node.attacker.lines, node.open);
        let mut moves = MustPlay::without_symmetry(layout, node);
        if let Some(proof) = self.probe_replies(node, spare, &mut scores, &mut moves)? {
            return Ok(proof);
        }
        while let Some(cell) = scores.highest(moves.left()) {
            let proof = self.maker_to_move(&layout.defended(node, cell), spare)?;
            if !proof.wins {
                return Ok(proof.after(cell));
            }
            moves.refute(&self.symmetries, cell, proof.zone);
        }
        let wins = !node.attacker.lines.is_empty();
        Ok(Proof::within(wins, moves.zone(layout, node)))
    }

    /// The replies that [`breaker_to_move`](Self::breaker_to_move) may try, with their order.
    #[cfg(feature = "prover")]
    pub fn rank_replies(&mut self, node: &Node<C, L>) -> Result<(PerBit<f32, C>, Bits<C>), Halted> {
        let (layout, node) = (self.layout, &Node { defender: Side::NONE, ..*node });
        let mut scores = layout.scores(node.attacker.lines, node.open);
        let (mut moves, threats) =
            (MustPlay::without_symmetry(layout, node), layout.threats(&node.attacker, node.open));
        if !threats.is_empty() {
            return Ok((scores, threats));
        }
        let holds = self.probe_replies(node, Bits::NONE, &mut scores, &mut moves)?;
        Ok((scores, holds.and_then(|proof| proof.cell).map_or(moves.left(), Bits::only)))
    }

    /// Any reply that holds will do, but some take far longer to prove. So this probes the best
    /// few, and returns a proof if one holds without a search. Otherwise it rules out those that
    /// lose, and raises the `scores` of the rest, most for those that look quickest to prove.
    // Never inlined, like `probe`, to keep their positions out of the recursion's stack frames.
    #[inline(never)]
    fn probe_replies(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
        scores: &mut PerBit<f32, C>,
        moves: &mut MustPlay<C>,
    ) -> Result<Option<Proof<C>>, Halted> {
        let (layout, mut unseen) = (self.layout, moves.left());
        let mut open = [None; PROBES];
        for slot in &mut open {
            let Some(cell) = scores.highest(unseen & moves.left()) else { break };
            unseen = unseen.without(cell);
            match self.probe(&layout.defended(node, cell), spare)? {
                Probe::Solved(proof) if !proof.wins => return Ok(Some(proof.after(cell))),
                Probe::Solved(proof) => moves.refute(&self.symmetries, cell, proof.zone),
                Probe::Unsolved(simple) => *slot = Some((cell, simple.node)),
            }
        }
        let potential = layout.potential(node.attacker.lines, node.open, 1);
        let best = scores.highest(moves.left()).map_or(1.0, |cell| scores[cell]);
        for (cell, next) in open.iter().flatten() {
            scores[*cell] = PROBED - layout.difficulty(next, potential, scores[*cell] / best);
        }
        Ok(None)
    }

    /// Tries a pairing, the reductions, the table and a forcing win, in that order.
    #[inline(never)]
    fn probe(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Result<Probe<C, L>, Halted> {
        self.budget.spend()?;
        if let Some(zone) = self.layout.pairing(node.attacker.lines, node.open, spare) {
            return Ok(Probe::Solved(Proof::within(false, zone)));
        }
        let simple = self.layout.simplify(node);
        let known = match simple.proof.or_else(|| self.table.get(key(&simple.node))) {
            None => self.forcing_win(&simple.node)?,
            known => known,
        };
        Ok(known.map_or(Probe::Unsolved(simple), |proof| Probe::Solved(simple.restore(proof))))
    }
}

fn key<const C: usize, const L: usize>(node: &Node<C, L>) -> Key {
    Key::new(Question::MakerBreaker, &[&node.open.0, &node.attacker.lines.0])
}
