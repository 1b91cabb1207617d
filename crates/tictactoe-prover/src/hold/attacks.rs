//! The attacks of one position that have yet to be answered, kept as the checker keeps them.

use super::position::Lines;
use crate::grid::{Cell, Cells, Grid};

pub struct Attacks<'a> {
    grid: &'a Grid,
    symmetries: Vec<usize>,
    live: Cells,
    /// For each cell, those that lie on every line that it does.
    dominators: Vec<Cells>,
    open: Cells,
    undominated: Cells,
    zone: Cells,
}

impl<'a> Attacks<'a> {
    /// The attacker is to move, and has no threat. The lines must be minimal.
    pub fn new(grid: &'a Grid, lines: &Lines) -> Self {
        let symmetries = grid.symmetries().filter(|&it| lines.has_symmetry(grid, it)).collect();
        let (live, dominators, to_block) =
            (lines.live(), lines.dominators(), lines.holder_threats());
        let open = [live, to_block].get(to_block.len()).copied().unwrap_or(Cells::NONE);
        let leads = |&cell: &Cell| {
            dominators[cell].iter().all(|other| other >= cell && dominators[other].has(cell))
        };
        let undominated = open.iter().filter(leads).collect();
        Self { grid, symmetries, live, dominators, open, undominated, zone: Cells::NONE }
    }

    /// Those that still need an answer of their own.
    pub fn left(&self) -> Cells {
        self.open & self.undominated
    }

    /// `attack` and its mirror images.
    pub fn images(&self, attack: Cell) -> Cells {
        self.symmetries
            .iter()
            .map(|&symmetry| self.grid.image(symmetry, Cells::only(attack)))
            .collect()
    }

    /// Notes the `zone` of the answer to `attack`, which covers every attack outside it.
    pub fn answer(&mut self, attack: Cell, zone: Cells) {
        for &symmetry in &self.symmetries {
            let image = self.grid.image(symmetry, (zone & self.live).without(attack));
            self.open &= image;
            self.zone |= image;
        }
    }

    /// The zone of all the answers, once none is left.
    pub fn zone(&self) -> Option<Cells> {
        self.open.iter().try_fold(self.zone, |zone, attack| {
            let answered = self.dominators[attack] - self.open;
            Some(zone.with((answered & zone).lowest().or(answered.lowest())?))
        })
    }
}
