//! Questions about any position that follows the root, which is how a certificate is built.

use super::position::{Bits, Node};
use super::prove::{Attacks, Search};
use crate::mnk::{Cell, CellSet};

/// The root with more marks. Either side may have gained any number.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    /// The attacker's marks.
    pub attacker: CellSet,
    /// The defender's marks.
    pub defender: CellSet,
    /// Whether the attacker is the side to move at the root.
    pub attacker_starts: bool,
}

/// How the defender, who is to move, avoids a loss.
#[derive(Clone, Copy, Debug)]
pub struct Defence {
    /// The move, or `None` if any will do.
    pub cell: Option<Cell>,
    /// Whether it holds in the Maker–Breaker game, where the defender's own lines do not count.
    pub only_blocks: bool,
}

/// A search that answers for positions below its root. Nobody may have a line in them. A method
/// that searches gives `None` if there is no such move, or if the search is stopped.
pub trait Oracle {
    /// A winning move for the attacker.
    fn winning_move(&mut self, marks: Marks) -> Option<Cell>;

    /// A defence, in the Maker–Breaker game if `only_blocks`. Its proof avoids `spare` if it can.
    fn defence(&mut self, marks: Marks, only_blocks: bool, spare: CellSet) -> Option<Defence>;

    /// Gives `visit` the defences that the search would try first, in order. It searches none.
    fn likely_defences(&mut self, marks: Marks, only_blocks: bool, visit: &mut dyn FnMut(Defence));

    /// Gives `pair` each pair of a pairing for the attacker's lines, and says whether it found one.
    fn pairing(&self, marks: Marks, spare: CellSet, pair: &mut dyn FnMut([Cell; 2])) -> bool;

    /// The attack `among` these that the search would try first.
    fn strongest_attack(&self, marks: Marks, among: CellSet) -> Option<Cell>;

    /// The words in an entry of the table.
    fn entry_len(&self) -> usize;
}

impl<const C: usize, const L: usize> Oracle for Search<'_, C, L> {
    fn winning_move(&mut self, marks: Marks) -> Option<Cell> {
        let node = self.node(marks);
        let mut share = 1024_u64;
        let proof = loop {
            match self.settle(&node, true, share) {
                Ok(proof) => break proof,
                Err(_) if self.budget.is_stopped() => return None,
                Err(_) => share = share.saturating_mul(2),
            }
        };
        proof.cell.filter(|_| proof.wins).map(|cell| self.layout.places[cell])
    }

    fn defence(&mut self, marks: Marks, only_blocks: bool, spare: CellSet) -> Option<Defence> {
        let (node, spare) = (self.node(marks), self.numbers(spare));
        self.budget.allow(u64::MAX);
        let proof = match only_blocks {
            true => self.breaker_to_move(&node, spare),
            false => self.defend(&node, Attacks::All, spare),
        };
        let proof = proof.ok().filter(|proof| !proof.wins)?;
        let cell = proof.cell.map(|cell| self.layout.places[cell]);
        // Only a proof in the Maker–Breaker game has a zone.
        Some(Defence { cell, only_blocks: only_blocks || proof.zone != Bits::ALL })
    }

    fn likely_defences(&mut self, marks: Marks, only_blocks: bool, visit: &mut dyn FnMut(Defence)) {
        /// Where these fail by blocking alone, the defender's own lines are the better hope.
        const BLOCKS: usize = 3;
        let (layout, node) = (self.layout, self.node(marks));
        let mut offer = |cell: usize, only_blocks| {
            visit(Defence { cell: Some(layout.places[cell]), only_blocks });
        };
        self.budget.allow(u64::MAX);
        if (only_blocks || self.suits_maker_breaker(&node))
            && let Ok((scores, replies)) = self.rank_replies(&node)
        {
            let count = if only_blocks { usize::MAX } else { BLOCKS };
            scores.descending(replies).take(count).for_each(|cell| offer(cell, true));
        }
        if !only_blocks {
            layout.gains(&node, 1).descending(node.open).for_each(|cell| offer(cell, false));
        }
    }

    fn pairing(&self, marks: Marks, spare: CellSet, pair: &mut dyn FnMut([Cell; 2])) -> bool {
        let (layout, node) = (self.layout, self.node(marks));
        let pair = |cells: [usize; 2]| pair(cells.map(|cell| layout.places[cell]));
        layout.pairs(node.attacker.lines, node.open, self.numbers(spare), pair).is_some()
    }

    fn strongest_attack(&self, marks: Marks, among: CellSet) -> Option<Cell> {
        let (layout, node) = (self.layout, self.node(marks));
        let scores = layout.scores(node.attacker.lines, node.open);
        scores.highest(self.numbers(among)).map(|cell| layout.places[cell])
    }

    fn entry_len(&self) -> usize {
        1 + C
    }
}

impl<const C: usize, const L: usize> Search<'_, C, L> {
    fn node(&self, marks: Marks) -> Node<C, L> {
        let layout = self.layout;
        let root = if marks.attacker_starts { layout.start } else { layout.start.swapped() };
        let node = self.numbers(marks.defender).iter().fold(root, |n, at| layout.defended(&n, at));
        self.numbers(marks.attacker).iter().fold(node, |node, at| layout.attacked(&node, at))
    }

    /// Those of `places` that are empty and live at the root.
    fn numbers(&self, places: CellSet) -> Bits<C> {
        places.iter().filter_map(|place| self.layout.cell_at(place)).collect()
    }
}
