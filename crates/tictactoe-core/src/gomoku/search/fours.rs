//! Victory by continuous fours (VCF), and the *relevance zone* of such a win.
//!
//! The zone holds every cell where one more stone of the defender's could spoil the win. A stone
//! never brings a span to life, so one outside the zone leaves these things as they were:
//!
//! - Each of the attacker's fours, and each block, since their cells are in the zone, and in caro
//!   so are the cells beyond their ends.
//! - The defender's fours. A new one needs a live span that held three stones at that point of the
//!   line, and the empty cells of those spans are in the zone.
//!
//! Any stone may change what is forbidden, through the recursion in the rule of three. So the zone
//! is the whole board if the attacker plays a false double three, if the win rests on a forbidden
//! block, or if the defender might be left with only forbidden cells, which draws.

use super::{Search, Win};
use crate::gomoku::Cell;

/// One stone takes one cell, and is within four steps of 32 others.
const MOST_CELLS_CROWDED_BY_A_STONE: usize = 33;

impl Search<'_> {
    /// A win for the side to move in which every move but the last is a four, with at most `stones`
    /// moves. If there is one, its cells are added to [`zone`](Self::zone).
    pub(super) fn win_by_fours(&mut self, stones: u8) -> Option<Win> {
        let (attacker, defender) = (self.lines.turn, self.lines.turn.opponent());
        if self.lines.has_span(attacker, 4) {
            return Some(Win { first: self.lines.gaps(attacker, 4).first()?, stones: 1 });
        } else if stones < 2 || !self.lines.has_span(attacker, 3) {
            return None;
        }
        let (mut fours, mut doubles) = self.lines.gaps_and_crossings(attacker, 3);
        if self.lines.has_span(defender, 4) {
            let blocks = self.lines.blocks();
            (fours, doubles) = (fours & blocks, doubles & blocks);
        }
        // A single four wins at once only where its block is forbidden.
        if stones == 2 && !self.lines.stones.rules.restricts(defender) {
            fours = doubles;
        }
        if fours.is_empty() {
            return None;
        }
        let mut entry = self.table.get(self.lines.hash);
        if entry.no_fours >= stones {
            return None;
        }
        let mut candidates = doubles.iter().chain(fours - doubles);
        let win = candidates.find_map(|four| self.try_four(four, stones));
        if win.is_none() && entry.win.is_none() && !self.is_out_of_nodes() {
            entry.no_fours = stones;
            self.table.put(self.lines.hash, entry);
        }
        win
    }

    fn try_four(&mut self, four: Cell, stones: u8) -> Option<Win> {
        if self.spend_node() || !self.lines.is_legal(four) {
            return None;
        }
        let (attacker, defender) = (self.lines.turn, self.lines.turn.opponent());
        self.lines.play(four);
        let rest = self.beat_every_block(stones - 1);
        self.lines.undo(four);
        let stones = 1 + rest?;
        self.zone = self.zone | four.into() | self.lines.gaps(defender, 3);
        if self.lines.stones.may_be_double_three(attacker, four) {
            self.zone = self.lines.stones.every_cell();
        }
        Some(Win { first: four, stones })
    }

    /// The stones that the attacker, who has just made a four, still needs against the best block.
    fn beat_every_block(&mut self, stones: u8) -> Option<u8> {
        let (defender, attacker) = (self.lines.turn, self.lines.turn.opponent());
        let (blocks, mut longest) = (self.lines.blocks(), 1);
        if self.lines.has_span(defender, 4) || (blocks.is_empty() && !self.lines.can_move()) {
            return None;
        }
        for block in blocks {
            self.lines.play(block);
            let win = self.win_by_fours(stones);
            self.lines.undo(block);
            longest = longest.max(win?.stones);
        }

        let cells = self.lines.cells_against_fours(attacker);
        self.zone = self.zone | cells;
        if blocks.is_empty() && self.lines.stones.rules.restricts(defender) {
            let stones = &self.lines.stones;
            let surely_legal = || stones.empty_cells() - stones.crowded_cells(defender);
            if cells.len() < 2 || surely_legal().len() <= MOST_CELLS_CROWDED_BY_A_STONE {
                self.zone = self.lines.stones.every_cell();
            }
        }
        Some(longest)
    }
}
