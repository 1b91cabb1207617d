//! Choosing the defender's reply in the Maker–Breaker game.
//!
//! Any reply that holds will do, but some take far longer to prove. So the best few are probed
//! before one is searched. A probe may prove that a reply holds, or that it loses.

use super::matching::Matching;
use super::must_play::MustPlay;
use super::proof::Proof;
use super::state::Search;
use crate::mnk::search::position::{Bits, Node, PerBit};
use crate::search::Halted;

/// How many replies are probed, and for how many of them a pairing is sought.
const PROBES: usize = 5;
const PAIRINGS: usize = 3;
/// A reply that is probed scores this, less its difficulty, and so goes before all the others.
const PROBED: f32 = 1e4;

/// The replies that are left to search.
pub struct Replies<const C: usize> {
    pub moves: MustPlay<C>,
    /// The highest goes first.
    pub scores: PerBit<f32, C>,
}

/// Is shown the pairing that a reply leaves, where that is why the reply holds.
pub type Observer<'a, const C: usize, const L: usize> = &'a mut dyn FnMut(&Matching<C, L>);

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// All the replies, in a first order. The attacker must have no threat.
    pub fn replies(&self, node: &Node<C, L>) -> Replies<C> {
        let scores = self.scores(node);
        Replies { moves: MustPlay::without_symmetry(self.layout, node), scores }
    }

    /// Returns a proof if one of the best `replies` holds without a search. Otherwise it rules out
    /// those that lose, and puts the rest first, by how quick they look to prove.
    // Never inlined, like `probe`, to keep their positions out of the recursion's stack frames.
    #[inline(never)]
    pub fn probe_replies(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
        Replies { moves, scores }: &mut Replies<C>,
        observer: Observer<C, L>,
    ) -> Result<Option<Proof<C>>, Halted> {
        // 1. The reductions, the table and forcing wins.
        let (layout, mut unseen, mut unsolved) = (self.layout, moves.left(), [None; PROBES]);
        for slot in &mut unsolved {
            let Some(cell) = scores.highest(unseen & moves.left()) else { break };
            unseen = unseen.without(cell);
            self.budget.spend()?;
            let simple = self.probe(&layout.defended(node, cell))?;
            match simple.proof.map(|proof| simple.restore(proof)) {
                Some(proof) if proof.wins => moves.refute(&self.symmetries, cell, proof.zone),
                Some(proof) => return Ok(Some(proof.after(cell))),
                None => *slot = Some((cell, simple.node)),
            }
        }

        // 2. Pairings. One matching is repaired for each reply in turn.
        let mut before = Matching::new(layout, node.open, spare);
        let is_grouped = before.add_lines(node.attacker.lines).is_some();
        before.fill();
        let potential = layout.potential(node.attacker.lines, node.open, 1);
        let best = scores.highest(moves.left()).map_or(1.0, |cell| scores[cell]);
        for (rank, &(cell, ref next)) in unsolved.iter().flatten().enumerate() {
            // A matching that is given up lacks more than any that is not.
            let (mut replied, mut lacking) = (before.clone(), node.open.len());
            if is_grouped && replied.defend(cell).is_some() {
                replied.fill();
                lacking = replied.lacking();
                if rank < PAIRINGS && replied.complete_if_likely() {
                    observer(&replied);
                    return Ok(Some(Proof::within(false, replied.cells()).after(cell)));
                }
            }
            scores[cell] = PROBED - self.difficulty(next, potential, scores[cell] / best, lacking);
        }
        Ok(None)
    }
}
