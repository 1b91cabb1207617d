//! A position as the cells that each live line still needs, which is how the checker sees a hold.

use tictactoe_core::Mark;
use tictactoe_core::mnk::Board;
use tictactoe_core::prover::Marks;

use crate::grid::{Cell, Cells, Grid};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Lines {
    /// The lines of the side that must be kept from winning.
    pub attacker: Vec<Cells>,
    /// The lines of the side that holds. They are dropped once it only blocks.
    pub holder: Vec<Cells>,
    pub only_blocks: bool,
}

#[derive(Clone)]
pub struct Position {
    pub lines: Lines,
    /// The attacker's stones and the holder's, counting those that pairs stand for.
    pub stones: [Cells; 2],
}

impl Position {
    pub fn new(grid: &Grid, [attacker, holder]: [Cells; 2]) -> Self {
        let all = || grid.lines.clone();
        let lines = Lines { attacker: all(), holder: all(), only_blocks: false };
        let mut position = Self { lines, stones: [Cells::NONE; 2] };
        attacker.iter().for_each(|cell| position.attack(cell));
        holder.iter().for_each(|cell| position.defend(cell));
        position
    }

    pub fn of(grid: &Grid, board: &Board, holder: Mark, only_blocks: bool) -> Self {
        let stones = [holder.opponent(), holder].map(|mark| grid.numbers(board.cells_of(mark)));
        let mut position = Self::new(grid, stones);
        if only_blocks {
            position.only_block();
        }
        position
    }

    /// The position as the oracle takes it. `attacker_starts` is about the oracle's own root.
    pub fn marks(&self, grid: &Grid, attacker_starts: bool) -> Marks {
        let [attacker, defender] = self.stones.map(|stones| grid.places(stones));
        Marks { attacker, defender, attacker_starts }
    }

    pub fn only_block(&mut self) {
        (self.lines.holder, self.lines.only_blocks) = (Vec::new(), true);
    }

    pub fn attack(&mut self, cell: Cell) {
        self.stones[0] = self.stones[0].with(cell);
        mark(&mut self.lines.attacker, &mut self.lines.holder, cell);
    }

    pub fn defend(&mut self, cell: Cell) {
        self.stones[1] = self.stones[1].with(cell);
        mark(&mut self.lines.holder, &mut self.lines.attacker, cell);
    }

    /// Sets aside pairs that cost the holder nothing, for as long as there is one, and gives them.
    pub fn reduce(&mut self) -> Vec<[Cell; 2]> {
        let mut pairs = Vec::new();
        loop {
            self.lines.keep_minimal();
            let Some([kept, other]) = self.lines.free_pair() else { return pairs };
            pairs.push([kept, other]);
            // No line has `kept` without `other`, so this is what the checker makes of the pair.
            self.defend(kept);
            self.attack(other);
        }
    }
}

fn mark(own: &mut [Cells], other: &mut Vec<Cells>, cell: Cell) {
    own.iter_mut().for_each(|line| *line = line.without(cell));
    other.retain(|line| !line.has(cell));
}

impl Lines {
    /// Sorts the lines, and drops any that needs all that another of its side needs.
    pub fn keep_minimal(&mut self) {
        for lines in [&mut self.attacker, &mut self.holder] {
            lines.sort_by_cached_key(|line| (line.len(), line.0));
            let mut minimal: Vec<Cells> = Vec::with_capacity(lines.len());
            for &line in &*lines {
                if minimal.iter().all(|&shorter| !(shorter - line).is_empty()) {
                    minimal.push(line);
                }
            }
            *lines = minimal;
        }
    }

    fn both(&self) -> impl Iterator<Item = Cells> {
        self.attacker.iter().chain(&self.holder).copied()
    }

    pub fn live(&self) -> Cells {
        self.both().collect()
    }

    /// The cells where the holder would complete a line.
    pub fn holder_threats(&self) -> Cells {
        self.holder.iter().copied().filter(|line| line.len() == 1).collect()
    }

    /// For each cell, those that lie on every line that it does, itself among them.
    pub fn dominators(&self) -> Vec<Cells> {
        let mut shared = vec![Cells::ALL; self.live().highest().map_or(0, |last| last + 1)];
        for line in self.both() {
            line.iter().for_each(|cell| shared[cell] &= line);
        }
        shared
    }

    pub fn has_symmetry(&self, grid: &Grid, symmetry: usize) -> bool {
        let keeps = |all: &[Cells]| all.iter().all(|&at| all.contains(&grid.image(symmetry, at)));
        keeps(&self.attacker) && keeps(&self.holder)
    }

    /// Twins, or the two cells that a line needs if the first is on no other line.
    fn free_pair(&self) -> Option<[Cell; 2]> {
        let dominators = self.dominators();
        self.live().iter().find_map(|cell| {
            let is_free = |&other: &Cell| {
                dominators[other].has(cell)
                    || self.attacker.contains(&Cells::only(cell).with(other))
            };
            dominators[cell].without(cell).iter().find(is_free).map(|other| [cell, other])
        })
    }
}
