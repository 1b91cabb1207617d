//! The rules of the game: which sets of cells win, and the symmetries that keep them.

use crate::cells::{Cell, Cells, Set};

/// A rotation or reflection, as the image of each cell.
pub struct Symmetry(Vec<Cell>);

impl Symmetry {
    pub fn image<const W: usize>(&self, cells: Set<W>) -> Set<W> {
        cells.iter().map(|cell| self.0[cell]).collect()
    }
}

pub struct Geometry {
    pub k: usize,
    /// Every cell of the board.
    pub all: Cells,
    /// Every run of k cells in a row, a column or a diagonal. Whoever fills one first wins.
    pub lines: Vec<Cells>,
    /// For each cell, the indices of the lines through it.
    pub through: Vec<Vec<usize>>,
    /// The eight of a square, or the four of another rectangle. The identity is the first.
    pub symmetries: Vec<Symmetry>,
}

impl Geometry {
    pub fn new(columns: usize, rows: usize, k: usize) -> Self {
        let cells = 0..columns * rows;
        let step = |cell: Cell, across: isize, down: isize| {
            let column = (cell % columns).checked_add_signed(across).filter(|&to| to < columns)?;
            let row = (cell / columns).checked_add_signed(down).filter(|&to| to < rows)?;
            Some(row * columns + column)
        };
        let mut lines: Vec<Cells> = Vec::new();
        for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
            for first in cells.clone() {
                let run = (0..k as isize).map(|n| step(first, n * across, n * down));
                lines.extend(run.collect::<Option<Cells>>());
            }
        }
        let lines_through = |cell| (0..lines.len()).filter(|&line| lines[line].has(cell)).collect();
        let through = cells.clone().map(lines_through).collect();

        // Bit 0 mirrors the columns, bit 1 the rows, and bit 2 swaps rows and columns.
        let image = |bits: usize, cell: Cell| {
            let (column, row) = (cell % columns, cell / columns);
            let column = if bits & 1 == 0 { column } else { columns - 1 - column };
            let row = if bits & 2 == 0 { row } else { rows - 1 - row };
            if bits & 4 == 0 { row * columns + column } else { column * columns + row }
        };
        let symmetries = (0..if columns == rows { 8 } else { 4 })
            .map(|bits| Symmetry(cells.clone().map(|cell| image(bits, cell)).collect()))
            .collect();
        Self { k, all: cells.collect(), lines, through, symmetries }
    }

    pub fn has_line(&self, stones: Cells) -> bool {
        self.lines.iter().any(|line| line.is_within(stones))
    }
}
