//! Depth-first search for a forced win: by threats alone, or by any moves at all.

use core::borrow::Borrow;

use super::lines::Weights;
use super::{Defence, Depth, Search, Win};
use crate::Mark;
use crate::gomoku::{Cell, CellSet};

impl Search<'_> {
    /// A win for the side to move, within `depth`, in an open position.
    ///
    /// `None` proves that there is none only at an exhaustive depth, and while nodes remain.
    pub(in crate::gomoku) fn attack(&mut self, depth: Depth) -> Option<Win> {
        let (attacker, defender) = (self.lines.turn, self.lines.turn.opponent());
        if !self.lines.can_fill_a_span(attacker, depth.stones.into()) {
            return None;
        } else if depth.stones <= 2 || self.lines.has_span(attacker, 4) {
            return self.win_by_fours(depth.stones);
        }

        let known = self.table.get(self.lines.hash);
        if known.win.is_some_and(|win| win.stones <= depth.stones) {
            return known.win;
        } else if known.no_win >= depth.stones
            || depth.threats.is_some_and(|n| n < known.no_threats)
        {
            return None;
        }

        let win = if self.lines.has_span(defender, 4) {
            // A forced block uses up no threat.
            self.lines.blocks().iter().find_map(|block| self.try_move(block, depth))
        } else {
            self.win_by_fours(depth.fours()).or_else(|| {
                let (moves, depth) = (self.attacking_moves(depth), depth.after_threat()?);
                let weights = self.weights(attacker, [0, 0, 4, 5, 0], [0, 0, 1, 2, 0]);
                heaviest_first(moves, &weights).find_map(|cell| self.try_move(cell, depth))
            })
        };

        if win.is_some() || !self.is_out_of_nodes() {
            let mut entry = self.table.get(self.lines.hash);
            entry.win = win.or(entry.win);
            match depth.threats {
                Some(threats) => entry.no_threats = threats + 1,
                None => entry.no_win = depth.stones,
            }
            self.table.put(self.lines.hash, entry);
        }
        win
    }

    /// The moves to try when there is no win by fours.
    fn attacking_moves(&self, depth: Depth) -> CellSet {
        let (lines, attacker) = (&self.lines, self.lines.turn);
        let (fours, doubles) = lines.gaps_and_crossings(attacker, 3);
        // With three stones left, the second must be a four that cannot be blocked. There is none
        // now, so the first must add to a span that holds two stones or three, unless it is the
        // rules that stand in the way, or that may forbid the block.
        let rules = lines.stones.rules;
        let needs_any_move = depth.stones > 3
            || (rules.restricts(attacker) && !doubles.is_empty())
            || (rules.restricts(attacker.opponent()) && !fours.is_empty());
        match depth.threats {
            None if needs_any_move => lines.stones.empty_cells(),
            _ => fours | lines.gaps(attacker, 2),
        }
    }

    /// The win that begins with `cell`, which makes no five.
    pub(in crate::gomoku) fn try_move(&mut self, cell: Cell, depth: Depth) -> Option<Win> {
        if self.spend_node() || !self.lines.is_legal(cell) {
            return None;
        }
        self.lines.play(cell);
        let defence = self.defend(Depth { stones: depth.stones - 1, ..depth });
        self.lines.undo(cell);
        match defence {
            Defence::Fails { stones, .. } => Some(Win { first: cell, stones: stones + 1 }),
            Defence::Holds(_) => None,
        }
    }

    /// Whether every move of the side to move loses within `depth`, where nobody has five yet.
    pub(in crate::gomoku) fn defend(&mut self, depth: Depth) -> Defence {
        let (defender, attacker) = (self.lines.turn, self.lines.turn.opponent());
        if self.lines.has_span(defender, 4)
            || !self.lines.can_fill_a_span(attacker, depth.stones.into())
        {
            return Defence::Holds(None);
        }

        // The moves that need a search, and the stones that beat all the others.
        let (moves, mut longest) = if self.lines.has_span(attacker, 4) {
            (self.lines.blocks(), 1)
        } else if let Some((zone, stones)) = self.threat(depth) {
            (zone & self.lines.stones.empty_cells(), stones)
        } else if depth.threats.is_some() || self.needs_no_defence(depth) {
            return Defence::Holds(None);
        } else {
            (self.lines.stones.empty_cells(), 1)
        };

        // A four of the defender's costs the attacker a stone, which is the quickest way to hold
        // when stones are counted, and only a delay when threats are.
        let counter = if depth.threats.is_none() { 200 } else { 0 };
        let weights = self.weights(attacker, [0, 0, 3, 12, 0], [0, 0, 1, counter, 0]);
        let mut stubbornest = None;
        for cell in heaviest_first(moves, &weights) {
            if self.spend_node() {
                return Defence::Holds(None);
            } else if !self.lines.is_legal(cell) {
                continue;
            }
            self.lines.play(cell);
            let win = self.attack(depth);
            self.lines.undo(cell);
            let Some(Win { stones, .. }) = win else { return Defence::Holds(Some(cell)) };
            if stubbornest.is_none_or(|(_, most)| stones > most) {
                stubbornest = Some((cell, stones));
            }
            longest = longest.max(stones);
        }
        if stubbornest.is_none() && !self.lines.can_move() {
            return Defence::Holds(None);
        }
        Defence::Fails { stubbornest: stubbornest.map(|(cell, _)| cell), stones: longest }
    }

    /// The relevance zone and the stones of the win by fours that a pass would allow.
    fn threat(&mut self, depth: Depth) -> Option<(CellSet, u8)> {
        self.zone = CellSet::EMPTY;
        self.lines.pass();
        let win = self.win_by_fours(depth.fours());
        self.lines.pass();
        Some((self.zone, win?.stones))
    }

    /// Whether any move holds, given that a pass does. Two stones win only by a four that cannot be
    /// blocked, and where nothing is forbidden, no stone of the defender's can make room for one.
    fn needs_no_defence(&self, depth: Depth) -> bool {
        depth.stones <= 2 && !self.lines.stones.rules.restricts(Mark::X)
    }

    /// Each cell's worth, from the attacker's spans through it and the defender's.
    fn weights(&self, attacker: Mark, attacking: [u16; 5], defending: [u16; 5]) -> Weights {
        let mut weights = Weights::default();
        self.lines.weigh(attacker, attacking, &mut weights);
        self.lines.weigh(attacker.opponent(), defending, &mut weights);
        weights
    }
}

/// The cells in falling order of weight. Only the heavy few are sorted, since most weigh nothing.
pub(in crate::gomoku) fn heaviest_first(
    mut cells: CellSet,
    weights: impl Borrow<Weights>,
) -> impl Iterator<Item = Cell> {
    let mut heavy = cells.filter(|cell| weights.borrow()[cell.row()][cell.column()] > 0);
    cells = cells - heavy;
    let sorted = core::iter::from_fn(move || {
        let next = heavy.iter().max_by_key(|cell| weights.borrow()[cell.row()][cell.column()])?;
        heavy.0[next.row()] ^= 1 << next.column();
        Some(next)
    });
    sorted.chain(cells)
}
