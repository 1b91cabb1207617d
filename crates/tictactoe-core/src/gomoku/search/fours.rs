//! Victory by continuous fours (VCF), and the *relevance zone* of such a win.
//!
//! The zone holds every cell where one more stone of the defender's could spoil the win. A stone
//! never brings a span to life, so one outside the zone leaves these things as they were:
//!
//! - Each of the attacker's fours, and each block, since their cells are in the zone, and in caro
//!   so are the cells beyond their ends.
//! - The defender's fours. A new one needs a live span that held three stones at that point of the
//!   line, and the empty cells of those spans are in the zone. With two more stones a span of two is
//!   enough, so the empty cells of those spans are in the zone for a second stone.
//!
//! Any stone may change what is forbidden, through the recursion in the rule of three. So the zone
//! is the whole board if the attacker plays a false double three, if the win rests on a forbidden
//! block, or if the defender might be left with only forbidden cells, which draws.

use super::state::{ClubSearch, Known, Source, Win};
use crate::gomoku::{Cell, CellSet};
use crate::search::Halted;

/// One stone takes one cell, and is within four steps of 32 others.
const MOST_CELLS_CROWDED_BY_A_STONE: usize = 33;

/// Which wins by fours a search looks for.
#[derive(Clone, Copy)]
pub(super) struct Fours {
    /// The attacker's moves, the five included.
    pub(super) stones: u8,
    /// How often it may *jump* to a four that it could have made a move earlier. Fours that have
    /// nothing to do with each other multiply the work, and most wins need few jumps.
    pub(super) jumps: u8,
}

impl Fours {
    /// As a count of stones or of jumps: no limit.
    pub(super) const ANY: u8 = u8::MAX;
}

impl ClubSearch<'_> {
    /// A win by fours for the side to move. If there is one, its cells are added to the zone.
    ///
    /// It misses no win of two stones, and with any number of jumps it misses none at all.
    pub(super) fn win_by_fours(&mut self, fours: Fours) -> Result<Option<Win>, Halted> {
        self.next_four(fours, &CellSet::EMPTY)
    }

    /// `stale` has the fours that the attacker could have made a move earlier.
    fn next_four(&mut self, limits: Fours, stale: &CellSet) -> Result<Option<Win>, Halted> {
        let (attacker, defender) = (self.lines.turn, self.lines.turn.opponent());
        if self.lines.has_span(attacker, 4) {
            return Ok(self.lines.gaps(attacker, 4).first().map(|first| Win { first, stones: 1 }));
        } else if limits.stones < 2 || !self.lines.has_span(attacker, 3) {
            return Ok(None);
        }
        let (fours, doubles) = self.lines.gaps_and_crossings(attacker, 3);
        if self.lines.has_span(defender, 4) {
            let blocks = self.lines.blocks();
            return self.first_win(fours & blocks, limits, stale);
        }
        // A single four wins at once only where its block is forbidden.
        let may_forbid = self.lines.stones.rules.restricts(defender);
        let fresh =
            if limits.stones > 2 || may_forbid { fours - doubles - *stale } else { CellSet::EMPTY };
        let (jumps, after_jump) = match limits {
            Fours { jumps: Fours::ANY, stones: 3.. } => (*stale, limits),
            Fours { jumps: jumps @ 1.., stones: 3.. } => {
                (*stale, Fours { jumps: jumps - 1, ..limits })
            }
            _ => (if may_forbid { *stale } else { CellSet::EMPTY }, Fours { stones: 2, jumps: 0 }),
        };
        let jumps = jumps & (fours - doubles);
        if (doubles | fresh | jumps).is_empty() {
            return Ok(None);
        }

        let (source, started) = (Source::Fours(limits.jumps), self.budget.nodes());
        if matches!(self.recall(source), Some(Known::FailsAt(stones)) if stones >= limits.stones) {
            return Ok(None);
        }
        for (cells, limits) in [(doubles, limits), (fresh, limits), (jumps, after_jump)] {
            if let Some(win) = self.first_win(cells, limits, &fours)? {
                return Ok(Some(win));
            }
        }
        if self.budget.nodes() - started > 2 {
            self.remember(source, Known::FailsAt(limits.stones), started);
        }
        Ok(None)
    }

    /// The win that begins with the first of these fours that wins.
    fn first_win(
        &mut self,
        fours: CellSet,
        limits: Fours,
        stale: &CellSet,
    ) -> Result<Option<Win>, Halted> {
        let stones = if limits.stones == Fours::ANY { Fours::ANY } else { limits.stones - 1 };
        for four in fours {
            self.budget.spend()?;
            if !self.lines.is_legal(four) {
                continue;
            }
            let rest = self
                .after(four, |search| search.beat_every_block(Fours { stones, ..limits }, stale))?;
            if let Some(stones) = rest {
                let defender = self.lines.turn.opponent();
                self.zone.first =
                    self.zone.first | self.zone_of_move(four) | self.lines.gaps(defender, 3);
                self.zone.second = self.zone.second | self.lines.gaps(defender, 2);
                self.zone.played.insert(four);
                return Ok(Some(Win { first: four, stones: stones + 1 }));
            }
        }
        Ok(None)
    }

    /// The stones that the attacker, who has just made a four, still needs against the best block.
    pub(super) fn beat_every_block(
        &mut self,
        limits: Fours,
        stale: &CellSet,
    ) -> Result<Option<u8>, Halted> {
        let (blocks, mut longest) = (self.lines.blocks(), 1);
        if self.lines.has_span(self.lines.turn, 4) || (blocks.is_empty() && !self.lines.can_move())
        {
            return Ok(None);
        }
        for block in blocks {
            let win = self.after(block, |search| search.next_four(limits, stale))?;
            let Some(Win { stones, .. }) = win else { return Ok(None) };
            longest = longest.max(stones);
        }
        self.add_zone_of_blocks(blocks);
        Ok(Some(longest))
    }

    /// Where stones of the defender's could keep the attacker, who is to move, from playing `cell`.
    pub(super) fn zone_of_move(&self, cell: Cell) -> CellSet {
        if self.lines.stones.may_be_double_three(self.lines.turn, cell) {
            CellSet::ALL
        } else {
            cell.into()
        }
    }

    /// Adds the cells where more stones of the defender's, who faces a four, could give it another
    /// way out than these `blocks`.
    pub(super) fn add_zone_of_blocks(&mut self, blocks: CellSet) {
        let (defender, stones) = (self.lines.turn, &self.lines.stones);
        let cells = self.lines.cells_against_fours(defender.opponent());
        (self.zone.first, self.zone.played) = (self.zone.first | cells, self.zone.played | cells);
        // Every line of a proof ends with no block. No earlier position has fewer legal cells.
        if blocks.is_empty() && stones.rules.restricts(defender) {
            let surely_legal = (stones.empty_cells() - stones.crowded_cells(defender)).len();
            if cells.len() < 2 || surely_legal <= MOST_CELLS_CROWDED_BY_A_STONE {
                self.zone.first = CellSet::ALL;
            } else if surely_legal <= 2 * MOST_CELLS_CROWDED_BY_A_STONE {
                self.zone.second = CellSet::ALL;
            }
        }
    }
}
