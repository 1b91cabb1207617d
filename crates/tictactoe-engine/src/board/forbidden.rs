//! Forbidden moves in renju and omok, from the patterns. A test holds this to the core's rules.

use tictactoe_core::gomoku::Rules;

use super::pattern::Pattern;
use super::threat::{self, FIVE, SUSPECT};
use super::{Point, Position};

impl Position {
    /// Whether the side to move may not play on the empty `point`.
    #[inline(always)]
    pub fn is_forbidden(&mut self, point: Point) -> bool {
        self.threats(self.turn(), point) & SUSPECT != 0 && self.is_foul(point)
    }

    fn is_foul(&mut self, point: Point) -> bool {
        let patterns = self.patterns(self.turn(), point);
        if self.rules() == Rules::Renju && threat::is_plain_foul(patterns) {
            return true;
        }
        self.play(point);
        self.pass();
        let threes = (0..4).filter(|&direction| {
            patterns[direction].is_open_three()
                && [-1, 1].into_iter().any(|way| self.extends_three(point, direction, way))
        });
        let is_double_three = threes.take(2).count() == 2;
        self.undo();
        self.undo();
        is_double_three
    }

    /// Whether the cell that ends the run of stones from `stone` makes a straight four of it, makes
    /// no five, and may be played.
    fn extends_three(&mut self, stone: Point, direction: usize, way: isize) -> bool {
        let mark = self.turn();
        let is_own = |point: Point| {
            let (column, row) = point.coordinates();
            self.rows[mark as usize].get(row).is_some_and(|stones| stones >> column & 1 == 1)
        };
        let mut line = (1..4).map(|distance| stone.step(direction, way * distance));
        line.find(|&point| !is_own(point)).is_some_and(|end| {
            self.is_empty(end)
                && self.patterns(mark, end)[direction] == Pattern::StraightFour
                && self.threats(mark, end) & FIVE == 0
                && !self.is_forbidden(end)
        })
    }
}
