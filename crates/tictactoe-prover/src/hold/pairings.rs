//! The pairings that end most lines of a draw, and take most of its certificate.
//!
//! The search shows that one pairing can do without each of many cells. A certificate has to list a
//! form of it for each, so every form leaves as many attacks free as it can.

use tictactoe_core::prover::{Bits, Layout, Matching, MustPlay, Node, Symmetries};

use crate::writer::StepId;

/// Pairs of a search's cells.
pub type Pairs = Vec<[usize; 2]>;

pub fn cells_of<const C: usize>(pairs: &Pairs) -> Bits<C> {
    pairs.as_flattened().iter().copied().collect()
}

/// The pairs of `pairing`, once it has given up as many of `spare` as it can.
pub fn pairs_without<const C: usize, const L: usize>(
    mut pairing: Matching<C, L>,
    spare: Bits<C>,
) -> Pairs {
    pairing.vacate(spare);
    let mut pairs = Vec::with_capacity(pairing.cells().len() / 2);
    pairs.extend(pairing.pairs());
    pairs
}

/// An attack, the reply to it, and the pairing that this leaves.
pub struct Leaf {
    pub attack: usize,
    pub reply: usize,
    pub pairs: Pairs,
}

/// Rules out each attack that the `pairing` after `reply` can do without, by adding to `leaves`.
pub fn list_leaves<const C: usize, const L: usize>(
    symmetries: &Symmetries<C>,
    reply: usize,
    pairing: &Matching<C, L>,
    moves: &mut MustPlay<C>,
    leaves: &mut Vec<Leaf>,
) {
    let needed = pairing.needs().essential.with(reply);
    while let Some(attack) = (moves.left() - needed).lowest() {
        let pairs = pairs_without(pairing.clone(), moves.left() - needed);
        moves.refute(symmetries, attack, cells_of(&pairs).with(reply));
        leaves.push(Leaf { attack, reply, pairs });
    }
}

/// A pairing that is in the certificate already.
pub struct Written<const C: usize, const L: usize> {
    pub step: StepId,
    pub cells: Bits<C>,
    /// The lines that have one of its pairs.
    stops: Bits<L>,
}

impl<const C: usize, const L: usize> Written<C, L> {
    pub fn new(layout: &Layout<C, L>, pairs: &Pairs, step: StepId) -> Self {
        let stops = pairs.iter().map(|&[a, b]| layout.through[a] & layout.through[b]).collect();
        Self { step, cells: cells_of(pairs), stops }
    }

    /// A test of whether a pairing stops every line of the attacker's in `node`.
    pub fn fits(layout: &Layout<C, L>, node: &Node<C, L>) -> impl Fn(&&Self) -> bool + use<C, L> {
        let lines = node.attacker.lines;
        let stones = layout.cells_on(lines, Bits::ALL - node.open);
        move |pairing| (pairing.cells & stones).is_empty() && (lines - pairing.stops).is_empty()
    }
}
