//! Pairings: two cells of its own for each of the attacker's lines.
//!
//! The defender answers a mark on one cell of a pair with the other, so no line is ever completed.

use super::matching::{Matching, Needs};
use super::must_play::MustPlay;
use super::state::Search;
use crate::mnk::search::position::{Bits, Layout, Node, PerBit};
use crate::search::Halted;

/// How many replies are tried against all the attacks at once, at most.
const MOST_REPLIES: usize = 16;
/// An attack that gets past this many of their pairings seldom falls to another.
const MOST_PAIRINGS: usize = 4;

impl<const C: usize, const L: usize> Layout<C, L> {
    /// The cells of a pairing for `lines`, if one is found. It tries to leave `spare` unused.
    pub fn pairing(&self, lines: Bits<L>, open: Bits<C>, spare: Bits<C>) -> Option<Bits<C>> {
        self.pairs(lines, open, spare, |_| ())
    }

    /// Like [`pairing`](Self::pairing), and also gives each of its pairs to `pair`.
    #[inline(never)]
    pub fn pairs(
        &self,
        lines: Bits<L>,
        open: Bits<C>,
        spare: Bits<C>,
        pair: impl FnMut([usize; 2]),
    ) -> Option<Bits<C>> {
        let mut matching = Matching::new(self, open, spare);
        matching.add_lines(lines)?;
        matching.complete()?;
        matching.pairs().for_each(pair);
        Some(matching.cells())
    }
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Rules out those of the attacker's `moves` after which one reply leaves a pairing.
    ///
    /// Nine attacks in ten fail in that way, so the work is shared. The reply is played first, in
    /// the order of `scores`, and its pairing is then repaired for each attack in turn.
    // Never inlined, to keep the matchings out of the recursion's stack frames.
    #[inline(never)]
    pub fn refute_by_pairings(
        &mut self,
        node: &Node<C, L>,
        scores: &PerBit<f32, C>,
        moves: &mut MustPlay<C>,
    ) -> Result<(), Halted> {
        let mut before = Matching::new(self.layout, node.open, moves.left());
        if before.add_lines(node.attacker.lines).is_none() {
            return Ok(());
        }
        before.fill();

        let mut pairings = 0;
        for reply in scores.descending(moves.left()).take(MOST_REPLIES) {
            if moves.left().is_empty() || pairings == MOST_PAIRINGS {
                break;
            }
            self.budget.spend()?;
            let mut replied = before.clone();
            if replied.defend(reply).and_then(|()| replied.complete()).is_some() {
                pairings += 1;
                self.refute_by_reply(reply, &replied, moves)?;
            }
        }
        Ok(())
    }

    /// Rules out each attack that the `pairing` after `reply` can do without.
    fn refute_by_reply(
        &mut self,
        reply: usize,
        pairing: &Matching<C, L>,
        moves: &mut MustPlay<C>,
    ) -> Result<(), Halted> {
        let symmetries = &self.symmetries;
        let refute = |moves: &mut MustPlay<C>, pairing: &Matching<C, L>| {
            let Needs { essential, used } = pairing.needs();
            moves.confine(symmetries, essential.with(reply));
            moves.rely_on(symmetries, used);
        };
        refute(moves, pairing);
        // The attacks that are left take an essential cell, which only a split can make up for.
        if pairing.has_room_to_adapt() {
            for attack in moves.left().without(reply).iter() {
                if !moves.left().has(attack) {
                    continue;
                }
                self.budget.spend()?;
                let mut attacked = pairing.clone();
                if attacked.attack(attack).and_then(|()| attacked.complete()).is_some() {
                    refute(moves, &attacked);
                }
            }
        }
        Ok(())
    }
}
