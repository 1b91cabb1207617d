//! Which cell of the proof each real cell stands for.

use tictactoe_checker::internals::{Cell, Cells, Symmetry};

/// A proof answers one of a set of equal moves. For another, the player renames the cells.
pub struct Frame(Vec<Cell>);

impl Frame {
    pub fn new(cell_count: usize) -> Self {
        Self((0..cell_count).collect())
    }

    pub fn imagined(&self, real: Cell) -> Cell {
        self.0[real]
    }

    pub fn real(&self, imagined: Cell) -> Cell {
        self.0.iter().position(|&cell| cell == imagined).expect("every cell has one name")
    }

    pub fn turn(&mut self, symmetry: &Symmetry) {
        self.0.iter_mut().for_each(|cell| *cell = image(symmetry, *cell));
    }

    pub fn swap(&mut self, a: Cell, b: Cell) {
        let (a, b) = (self.real(a), self.real(b));
        self.0.swap(a, b);
    }
}

pub fn image(symmetry: &Symmetry, cell: Cell) -> Cell {
    symmetry.image(Cells::NONE.with(cell)).first().expect("a cell has an image")
}
