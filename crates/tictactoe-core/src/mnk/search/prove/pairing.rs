//! Pairings: two cells of its own for each of the attacker's lines.
//!
//! The defender answers a mark on one cell of a pair with the other, so no line is ever completed.

use super::matching::{Matching, Needs};
use super::must_play::MustPlay;
use super::state::Search;
use crate::mnk::search::position::{Bits, Layout, Node, PerBit, Symmetries};
use crate::search::Halted;

/// How many replies are tried against all the attacks at once, at most.
const MOST_REPLIES: usize = 16;
/// An attack that gets past this many of their pairings seldom falls to another.
const MOST_PAIRINGS: usize = 4;

impl<const C: usize, const L: usize> Layout<C, L> {
    /// The cells of a pairing for `lines`, if one is found. It tries to leave `spare` unused.
    #[inline(never)]
    pub fn pairing(&self, lines: Bits<L>, open: Bits<C>, spare: Bits<C>) -> Option<Bits<C>> {
        Some(self.matching(lines, open, spare)?.cells())
    }

    /// Like [`pairing`](Self::pairing), but gives the pairing itself.
    pub fn matching(
        &self,
        lines: Bits<L>,
        open: Bits<C>,
        spare: Bits<C>,
    ) -> Option<Matching<'_, C, L>> {
        let mut matching = Matching::new(self, open, spare);
        matching.add_lines(lines)?;
        matching.fill();
        matching.complete_if_likely().then_some(matching)
    }
}

/// Is given a reply and a pairing after it, and must rule out every attack but those on the reply's
/// cell and on the pairing's essential ones. It must add every cell that it relies on to the zone.
pub type Refuter<'a, const C: usize, const L: usize> =
    &'a mut dyn FnMut(&Symmetries<C>, usize, &Matching<C, L>, &mut MustPlay<C>);

/// The search's `Refuter`, which lists no pairing for each attack.
pub fn refute_at_once<const C: usize, const L: usize>(
    symmetries: &Symmetries<C>,
    reply: usize,
    pairing: &Matching<C, L>,
    moves: &mut MustPlay<C>,
) {
    let Needs { essential, used } = pairing.needs();
    moves.confine(symmetries, essential.with(reply));
    moves.rely_on(symmetries, used);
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
        refute: Refuter<C, L>,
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
            if replied.defend(reply).is_none() {
                continue;
            }
            replied.fill();
            if replied.complete_if_likely() {
                pairings += 1;
                self.refute_by_reply(reply, &replied, moves, refute)?;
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
        refute: Refuter<C, L>,
    ) -> Result<(), Halted> {
        refute(&self.symmetries, reply, pairing, moves);
        if !pairing.has_room_to_adapt() {
            return Ok(());
        }
        // The attacks that are left take an essential cell, which only new groups can make up for.
        let mut untried = moves.left().without(reply);
        while let Some(attack) = (untried & moves.left()).lowest() {
            untried = untried.without(attack);
            self.budget.spend()?;
            let mut attacked = pairing.clone();
            match attacked.attack(attack).map(|()| attacked.complete()) {
                // The same groups make room for other attacks too.
                Some(Ok(())) => {
                    attacked.take_back(attack);
                    refute(&self.symmetries, reply, &attacked, moves);
                }
                // An attack on another of these cells would leave them just as short.
                Some(Err(scarce)) => untried -= scarce,
                None => {}
            }
        }
        Ok(())
    }
}
