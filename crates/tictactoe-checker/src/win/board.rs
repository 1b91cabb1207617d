//! A position that is changed in place, with a count of what each line still needs.

use crate::cells::{Cell, Cells};
use crate::geometry::Geometry;

/// The side that claims to win.
pub const WINNER: usize = 0;
pub const LOSER: usize = 1;

pub struct Board<'a> {
    pub geometry: &'a Geometry,
    pub stones: [Cells; 2],
    /// For each side and line, k less the side's stones on it.
    needs: [Vec<u8>; 2],
    /// For each side, the lines that need at most one more stone of its own, blocked or not.
    nearly_full: [Vec<usize>; 2],
}

impl<'a> Board<'a> {
    pub fn new(geometry: &'a Geometry, stones: [Cells; 2]) -> Self {
        let lines = &geometry.lines;
        let needs: [Vec<u8>; 2] =
            stones.map(|own| lines.iter().map(|&line| (line - own).len() as u8).collect());
        let nearly_full =
            [0, 1].map(|side| (0..lines.len()).filter(|&line| needs[side][line] <= 1).collect());
        Self { geometry, stones, needs, nearly_full }
    }

    pub fn empty(&self) -> Cells {
        self.geometry.all - self.stones[WINNER] - self.stones[LOSER]
    }

    /// Puts a stone on an empty cell.
    pub fn place(&mut self, side: usize, cell: Cell) {
        self.stones[side] = self.stones[side].with(cell);
        for &line in &self.geometry.through[cell] {
            self.needs[side][line] -= 1;
            if self.needs[side][line] == 1 {
                self.nearly_full[side].push(line);
            }
        }
    }

    /// Takes back the last stone that was placed.
    pub fn remove(&mut self, side: usize, cell: Cell) {
        self.stones[side] = self.stones[side].without(cell);
        for &line in &self.geometry.through[cell] {
            if self.needs[side][line] == 1 {
                self.nearly_full[side].pop();
            }
            self.needs[side][line] += 1;
        }
    }

    /// The empty cells where `side` would complete a line.
    pub fn threats(&self, side: usize) -> Cells {
        let live = self.nearly_full[side].iter().filter(|&&line| self.is_live(side, line));
        live.map(|&line| self.geometry.lines[line] - self.stones[side]).collect()
    }

    /// Whether the loser would have a threat after playing `cell`.
    pub fn is_counter_threat(&self, cell: Cell) -> bool {
        let mut lines = self.geometry.through[cell].iter();
        lines.any(|&line| self.needs[LOSER][line] == 2 && self.is_live(LOSER, line))
    }

    /// For each line, the stones that the loser needs to complete it, or 255 if it is blocked.
    pub fn loser_needs(&self) -> impl Iterator<Item = u8> {
        let k = self.geometry.k as u8;
        let lines = self.needs[LOSER].iter().zip(&self.needs[WINNER]);
        lines.map(move |(&own, &other)| if other == k { own } else { u8::MAX })
    }

    fn is_live(&self, side: usize, line: usize) -> bool {
        usize::from(self.needs[1 - side][line]) == self.geometry.k
    }
}
