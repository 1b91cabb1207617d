//! Writing the proof that one side, the *holder*, does not lose.
//!
//! The core's search supplies each defence and each pairing, and its must-play set keeps the zones
//! just as the checker does. So exactly the attacks that the checker will ask about get an answer.

mod draft;
mod pairings;

use std::hash::BuildHasher;
use std::sync::Mutex;

use draft::Answers;
pub use draft::{Draft, Numbering};
use pairings::{Pairs, Written, cells_of, list_leaves, pairs_without};
use rustc_hash::FxBuildHasher;
use tictactoe_core::prover::{
    Attacks, Bits, LineSearch, Matching, MustPlay, Node, Observer, Proof, Team,
};

use crate::grid::Cell;
use crate::shared::{Shared, lock};
use crate::writer::{END, Reply, StepId};

/// The replies in a position for which written pairings are tried again.
const REUSING_REPLIES: usize = 8;
/// The newest pairings that are tried for each.
const REUSED_PAIRINGS: usize = 500;

/// How the holder holds from a position on.
#[derive(Clone, Copy)]
pub struct Hold<const C: usize> {
    pub step: StepId,
    /// The cells that the proof relies on, which is all of them unless the holder only blocks.
    pub zone: Bits<C>,
}

/// One thread's part in a [`Draft`].
///
/// The holder is the defender of each [`Node`], and only blocks once it has no lines. A method gives
/// `None` if the holder loses, the search is stopped, or the steps have grown too large.
pub struct HoldProver<'a, 's, 'l, const C: usize, const L: usize> {
    pub search: LineSearch<'s, C, L>,
    numbering: Numbering<'l, C, L>,
    shared: &'a Shared,
    draft: &'a Mutex<Draft<'l, C, L>>,
    /// The holder's moves on the way to the present position.
    defences: Bits<C>,
}

impl<'a, 's, 'l: 's, const C: usize, const L: usize> HoldProver<'a, 's, 'l, C, L> {
    pub fn new(
        numbering: Numbering<'l, C, L>,
        shared: &'a Shared,
        draft: &'a Mutex<Draft<'l, C, L>>,
        stop: &'s mut dyn FnMut(u64) -> bool,
    ) -> Self
    where
        'a: 's,
    {
        let search =
            LineSearch::new(numbering.shape, numbering.layout, &mut [], Some(shared), stop);
        Self { search, numbering, shared, draft, defences: Bits::NONE }
    }

    /// The search's proof that the holder, who is to move, holds.
    pub fn search_defence(
        &mut self,
        node: &Node<C, L>,
        spare: Bits<C>,
        observer: Observer<C, L>,
    ) -> Option<Proof<C>> {
        let proof = match node.only_blocks() {
            true => self.search.breaker_to_move(node, spare, observer),
            false => self.search.defend(node, Attacks::All, spare),
        };
        proof.ok().filter(|proof| !proof.wins)
    }

    /// The holder's move, as a certificate numbers it, and what follows. The zone avoids `spare`
    /// where that is easy.
    pub fn defend(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Option<(Cell, Hold<C>)> {
        let layout = self.search.layout;
        if node.attacker.lines.is_empty() {
            return Some((0, Hold { step: END, zone: Bits::NONE }));
        } else if let Some(cell) = layout.threats(&node.defender, node.open).lowest() {
            return Some((self.numbering.cell(cell).into(), Hold { step: END, zone: Bits::ALL }));
        }
        let mut pairs = None;
        let keep = &mut |found: &Matching<C, L>| pairs = Some(pairs_without(found.clone(), spare));
        let proof = self.search_defence(node, spare, keep)?;
        let cell = proof.cell.or(layout.cells_on(node.attacker.lines, node.open).lowest())?;
        let next = layout.defended(node, cell);
        // Only a proof in the Maker–Breaker game has a zone.
        let next = if proof.zone == Bits::ALL { next } else { next.without_defender() };

        self.defences = self.defences.with(cell);
        let hold = match pairs {
            Some(pairs) => Some(self.pairing(&pairs)),
            None => self.attack(&next, spare),
        };
        self.defences = self.defences.without(cell);
        let Hold { step, zone } = hold?;
        Some((self.numbering.cell(cell).into(), Hold { step, zone: zone.with(cell) }))
    }

    /// The step that answers the attacker, who is to move.
    pub fn attack(&mut self, node: &Node<C, L>, spare: Bits<C>) -> Option<Hold<C>> {
        let (layout, only_blocks) = (self.search.layout, node.only_blocks());
        let (mut pairs, lines) = (Vec::new(), node.attacker.lines | node.defender.lines);
        let simple = match only_blocks {
            true => layout.simplify(node, |pair| pairs.push(pair)).node,
            false => Node { open: layout.cells_on(lines, node.open), ..*node },
        };
        let known = lock(self.draft).answers(&simple);
        if known.is_none()
            && let Some(pairing) = layout.matching(node.attacker.lines, node.open, spare)
        {
            return Some(self.pairing(&pairs_without(pairing, spare)));
        }
        let (replies, zone) = known.or_else(|| self.every_attack(&simple))?;
        let mut draft = lock(self.draft);
        let step = draft.step(only_blocks.then_some(&pairs), replies);
        let zone = if only_blocks { zone | cells_of(&pairs) } else { Bits::ALL };
        (!draft.writer.is_too_large()).then_some(Hold { step, zone })
    }

    fn pairing(&self, pairs: &Pairs) -> Hold<C> {
        Hold { step: lock(self.draft).add_pairing(self.defences, pairs), zone: cells_of(pairs) }
    }

    /// Answers attacks until each that is left is dominated by one that is answered.
    fn every_attack(&mut self, node: &Node<C, L>) -> Option<Answers<C>> {
        let layout = self.search.layout;
        let scores = self.search.scores(node);
        let mut moves = MustPlay::new(layout, &self.search.symmetries, node);
        let (mut replies, mut leaves) = (Vec::new(), Vec::new());

        // 1. A threat of the holder's must be blocked. Otherwise most attacks fall to a pairing.
        let to_block = layout.threats(&node.defender, node.open);
        moves.heed_threats(to_block);
        if to_block.is_empty() {
            for reply in scores.descending(moves.left()).take(REUSING_REPLIES) {
                self.reuse_pairings(node, reply, &mut moves, &mut replies);
            }
            let list = &mut |symmetries: &_, reply, pairing: &Matching<C, L>, moves: &mut _| {
                list_leaves(symmetries, reply, pairing, moves, &mut leaves);
            };
            self.search.refute_by_pairings(node, &scores, &mut moves, list).ok()?;
        }

        // 2. The rest. Each thread puts off those that another is answering, as the search does.
        let mark = |attack: usize| FxBuildHasher.hash_one((node, attack));
        loop {
            let left = moves.distinct(&self.search.symmetries);
            let unclaimed = scores.descending(left).find(|&at| self.shared.claim(mark(at)));
            let Some(attack) = unclaimed.or_else(|| scores.highest(left)) else { break };
            let answer = self.defend(&layout.attacked(node, attack), moves.left());
            self.shared.release(mark(attack));
            let (defence, Hold { step, zone }) = answer?;
            moves.refute(&self.search.symmetries, attack, zone);
            replies.push(Reply {
                attack: self.numbering.cell(attack),
                defence: defence as u16,
                step,
            });
        }
        let zone = moves.zone(layout, node);
        Some(lock(self.draft).add_answers(node, self.defences, (replies, leaves), zone))
    }

    /// Answers each attack after which `reply` leaves a pairing that is written already.
    fn reuse_pairings(
        &self,
        node: &Node<C, L>,
        reply: usize,
        moves: &mut MustPlay<C>,
        replies: &mut Vec<Reply>,
    ) {
        let layout = self.search.layout;
        let (fits, draft) =
            (Written::fits(layout, &layout.defended(node, reply)), lock(self.draft));
        let newest = draft.pairings(self.defences.with(reply)).iter().rev().take(REUSED_PAIRINGS);
        for pairing in newest.filter(fits) {
            let zone = pairing.cells.with(reply);
            if let Some(attack) = (moves.left() - zone).lowest() {
                moves.refute(&self.search.symmetries, attack, zone);
                replies.push(self.numbering.reply(attack, reply, pairing.step));
            }
        }
    }
}
