//! Forcing wins, in which every move makes a threat: victory by continuous fours (VCF).

use super::board::{Board, Gap};
use crate::grid::{Cell, Cells};

/// The most threats in a forcing win.
const MOST_THREATS: u8 = 10;
/// The most threats that one search tries.
const MOST_NODES: u32 = 200;

pub struct ForcingWin {
    pub first: Cell,
    /// One more stone of the other side spoils the win only on these cells.
    pub zone: Cells,
}

impl Board<'_> {
    /// A forcing win for `side`, who is to move and has no threat yet. It may miss some.
    pub fn forcing_win(&mut self, side: usize) -> Option<ForcingWin> {
        self.force(side, None, MOST_THREATS, &mut { MOST_NODES })
    }

    /// Like [`forcing_win`](Self::forcing_win), but with as few threats as it can find.
    pub fn shortest_forcing_win(&mut self, side: usize) -> Option<ForcingWin> {
        let any = self.forcing_win(side)?;
        (1..5)
            .find_map(|threats| self.force(side, None, threats, &mut { MOST_NODES }))
            .or(Some(any))
    }

    /// Each threat must share a line with the `last` one, unless it is also a forced block.
    fn force(
        &mut self,
        side: usize,
        last: Option<Cell>,
        threats_left: u8,
        nodes: &mut u32,
    ) -> Option<ForcingWin> {
        let (other, grid, count) = (1 - side, self.grid, self.gaps(side).len());
        let forced = match self.threats(other) {
            Some((_, Some(_))) => return None,
            threats => threats.map(|(block, _)| block),
        };
        let is_allowed = |gap: Gap, cell| match (forced, last) {
            (Some(forced), _) => cell == forced,
            (None, last) => last.is_none_or(|last| grid.lines[usize::from(gap.line)].has(last)),
        };
        // The moves in a gap, each with its block.
        let moves = |gap: Gap| {
            let [a, b] = gap.cells();
            [(a, b), (b, a)].into_iter().filter(move |&(cell, _)| is_allowed(gap, cell))
        };

        // A fork makes two threats, so it lies in two gaps.
        for (cell, first) in self.gaps(side).iter().flat_map(|&gap| moves(gap)) {
            let mut threats = self.gaps(side).iter().filter_map(|gap| gap.after(cell));
            if let Some(second) = threats.find(|&threat| threat != first) {
                let counters = self.gaps(other).iter().filter(|gap| gap.after(cell).is_none());
                let zone = counters.flat_map(|gap| gap.cells()).chain([cell, first, second]);
                return Some(ForcingWin { first: cell, zone: zone.collect() });
            }
        }
        for index in (0..count).rev().filter(|_| threats_left > 1) {
            for (cell, block) in moves(self.gaps(side)[index]) {
                *nodes = nodes.checked_sub(1)?;
                self.place(side, cell);
                if !self.may_go_on(side, cell, block) {
                    self.remove(side, cell);
                    continue;
                }
                self.place(other, block);
                let rest = self.force(side, Some(cell), threats_left - 1, nodes);
                self.remove(other, block);
                let zone = rest.map(|rest| rest.zone | self.forcing_moves(other));
                self.remove(side, cell);
                if let Some(zone) = zone {
                    return Some(ForcingWin { first: cell, zone: zone.with(cell).with(block) });
                }
            }
        }
        None
    }

    /// Whether `side`, who has just played `last`, could have a next threat after the `block`.
    fn may_go_on(&self, side: usize, last: Cell, block: Cell) -> bool {
        let is_counter = self.gaps(1 - side).iter().any(|gap| gap.after(block).is_some());
        let mut left = self.gaps(side).iter().filter(|gap| gap.after(block).is_none());
        left.any(|gap| is_counter || self.grid.lines[usize::from(gap.line)].has(last))
    }
}
