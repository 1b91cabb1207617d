//! Forcing wins, in which every move makes a threat: victory by continuous fours (VCF).

use super::board::Board;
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
        let (other, mut moves, mut repeated) = (1 - side, Cells::NONE, Cells::NONE);
        let mut all = Cells::NONE;
        for gap in self.gaps(side, 2) {
            repeated |= all & gap;
            all |= gap;
        }
        if all.is_empty() {
            return None;
        }
        match (self.threats(other).ends(), last) {
            (Some((block, second)), _) if block != second || !all.has(block) => return None,
            (Some((block, _)), _) => moves = moves.with(block),
            (None, None) => moves = all,
            (None, Some(last)) => {
                for &line in &self.grid.through[last] {
                    if self.need(side, line) == Some(2) {
                        moves |= self.grid.lines[usize::from(line)] & all;
                    }
                }
            }
        }

        // A fork makes two threats, so it lies on two lines.
        for cell in (moves & repeated).iter() {
            let threats = self.gaps(side, 2).filter(|gap| gap.has(cell)).collect::<Cells>();
            if threats.len_up_to(3) == 3 {
                let counters: Cells = self.gaps(other, 2).filter(|gap| !gap.has(cell)).collect();
                let zone = threats.without(cell).iter().take(2).fold(counters, Cells::with);
                return Some(ForcingWin { first: cell, zone: zone.with(cell) });
            }
        }
        for cell in moves.iter().filter(|_| threats_left > 1) {
            *nodes = nodes.checked_sub(1)?;
            let block = self.gaps(side, 2).find(|gap| gap.has(cell))?.without(cell).lowest()?;
            self.place(side, cell);
            self.place(other, block);
            let rest = self.force(side, Some(cell), threats_left - 1, nodes);
            self.remove(other, block);
            let zone = rest.map(|rest| rest.zone | self.forcing_moves(other));
            self.remove(side, cell);
            if let Some(zone) = zone {
                return Some(ForcingWin { first: cell, zone: zone.with(cell).with(block) });
            }
        }
        None
    }
}
