//! The cells, lines and symmetries of a shape, numbered as a certificate numbers them.

use tictactoe_core::mnk::{self, CellSet, Shape};
use tictactoe_core::prover::Bits;

/// A cell's place in reading order.
pub type Cell = usize;
/// A set of cells, on a board of up to 20×20.
pub type Cells = Bits<7>;

pub fn number(shape: Shape, cell: mnk::Cell) -> Cell {
    cell.row() * shape.columns() + cell.column()
}

pub struct Grid {
    pub shape: Shape,
    pub all: Cells,
    /// Every run of k cells.
    pub lines: Vec<Cells>,
    /// The lines through each cell.
    pub through: Vec<Vec<u16>>,
    /// Each rotation and reflection, the identity too, as the image of every cell.
    symmetries: Vec<Vec<Cell>>,
}

impl Grid {
    pub fn new(shape: Shape) -> Self {
        let index = |column, row| shape.index_of(mnk::Cell::new(column, row)?);
        let (mut lines, mut through) = (Vec::new(), vec![Vec::new(); shape.cell_count()]);
        for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            for start in shape.cells() {
                let nth = |n: usize| {
                    let column = start.column().checked_add_signed(right * n as isize)?;
                    index(column, start.row() + down * n)
                };
                if let Some(line) = (0..shape.k()).map(nth).collect::<Option<Cells>>() {
                    line.iter().for_each(|cell| through[cell].push(lines.len() as u16));
                    lines.push(line);
                }
            }
        }

        let mut symmetries: Vec<Vec<Cell>> = vec![(0..shape.cell_count()).collect()];
        let mut compose = |image: &dyn Fn(usize, usize) -> Option<Cell>| {
            let map: Vec<_> = shape.cells().filter_map(|at| image(at.column(), at.row())).collect();
            for before in symmetries.clone() {
                symmetries.push(before.iter().map(|&cell| map[cell]).collect());
            }
        };
        compose(&|column, row| index(shape.columns() - 1 - column, row));
        compose(&|column, row| index(column, shape.rows() - 1 - row));
        if shape.columns() == shape.rows() {
            compose(&|column, row| index(row, column));
        }
        Self { shape, all: (0..shape.cell_count()).collect(), lines, through, symmetries }
    }

    /// The numbers of the symmetries, of which 0 is the identity.
    pub fn symmetries(&self) -> std::ops::Range<usize> {
        0..self.symmetries.len()
    }

    pub fn image(&self, symmetry: usize, cells: Cells) -> Cells {
        cells.iter().map(|cell| self.symmetries[symmetry][cell]).collect()
    }

    pub fn number(&self, cell: mnk::Cell) -> Cell {
        number(self.shape, cell)
    }

    pub fn numbers(&self, cells: CellSet) -> Cells {
        cells.iter().map(|cell| self.number(cell)).collect()
    }

    pub fn places(&self, cells: Cells) -> CellSet {
        cells.iter().filter_map(|cell| self.shape.cell_at(cell)).collect()
    }
}
