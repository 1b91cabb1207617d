//! Wins within a number of moves, from which the shortest win follows.
//!
//! A line that needs more marks than its side has time for is dropped. That leaves few live cells.

use super::must_play::MustPlay;
use super::proof::Proof;
use super::state::Search;
use super::table::Question;
use crate::mnk::search::position::{Bits, Node, Side};
use crate::search::Halted;

impl<const C: usize, const L: usize> Search<'_, C, L> {
    /// Whether the attacker, who is to move, can win with at most `moves`. Nobody has won yet.
    pub fn attack_within(&mut self, node: &Node<C, L>, moves: u8) -> Result<Proof<C>, Halted> {
        let layout = self.layout;
        let node = &self.in_time(node, moves, moves.saturating_sub(1));
        if let Some(cell) = layout.threats(&node.attacker, node.open).lowest() {
            return Ok(Proof::without_zone(true).after(cell));
        } else if node.attacker.lines.is_empty() {
            return Ok(Proof::without_zone(false));
        }
        self.budget.spend()?;
        if let Some(block) = layout.threats(&node.defender, node.open).lowest() {
            return Ok(self.defend_within(&layout.attacked(node, block), moves - 1)?.after(block));
        }
        let (key, started) = (self.key(node, Question::Within(moves)), self.budget.nodes());
        if let Some(proof) = self.table.get(key) {
            return Ok(proof);
        }
        let win = self.first_move_that(node, |search, cell| {
            Ok(search.defend_within(&layout.attacked(node, cell), moves - 1)?.wins)
        })?;
        let proof = Proof { cell: win, ..Proof::without_zone(win.is_some()) };
        self.table.put(key, &proof, started, &mut self.budget);
        Ok(proof)
    }

    /// The same with the defender to move. A defence comes with its move, unless any will do.
    pub fn defend_within(&mut self, node: &Node<C, L>, moves: u8) -> Result<Proof<C>, Halted> {
        let layout = self.layout;
        let node = &self.in_time(node, moves, moves);
        if let Some(cell) = layout.threats(&node.defender, node.open).lowest() {
            return Ok(Proof::without_zone(false).after(cell));
        } else if let Some(block) = layout.threats(&node.attacker, node.open).lowest() {
            return Ok(self.attack_within(&layout.defended(node, block), moves)?.after(block));
        } else if !self.attack_within(node, moves)?.wins {
            // A pass holds, and no move is worse than a pass.
            return Ok(Proof::without_zone(false));
        }
        let defence = self.first_move_that(node, |search, cell| {
            search.budget.spend()?;
            Ok(!search.attack_within(&layout.defended(node, cell), moves)?.wins)
        })?;
        Ok(Proof { cell: defence, ..Proof::without_zone(defence.is_none()) })
    }

    /// Tries the undominated moves, the likeliest first and one of each set of mirror images.
    fn first_move_that(
        &mut self,
        node: &Node<C, L>,
        mut succeeds: impl FnMut(&mut Self, usize) -> Result<bool, Halted>,
    ) -> Result<Option<usize>, Halted> {
        let mut moves = MustPlay::new(self.layout, &self.symmetries, node);
        let gains = self.layout.gains(node, 2);
        while let Some(cell) = gains.highest(moves.left()) {
            if succeeds(self, cell)? {
                return Ok(Some(cell));
            }
            moves.refute(&self.symmetries, cell, Bits::ALL);
        }
        Ok(None)
    }

    /// The position with only the lines that each side can complete with this many marks.
    fn in_time(&self, node: &Node<C, L>, attacker: u8, defender: u8) -> Node<C, L> {
        let trimmed = |side: Side<L>, marks: u8| {
            let is_too_long = |line| (self.layout.cells[line] & node.open).len() > marks.into();
            side.without(side.lines.filter(is_too_long))
        };
        let (attacker, defender) =
            (trimmed(node.attacker, attacker), trimmed(node.defender, defender));
        Node { open: node.open, attacker, defender }
    }
}
