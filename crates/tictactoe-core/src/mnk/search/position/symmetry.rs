//! The rotations and reflections that leave a position as it is. One move then stands for its images.

use super::bits::{Bits, PerBit};
use super::layout::Layout;
use super::node::Node;
use crate::mnk::{Cell, Shape};

/// Every rotation and reflection but the identity. The first three suit any rectangle.
const COUNT: usize = 7;
/// The image of a cell that lands on none that the layout has.
const NOWHERE: u16 = u16::MAX;

/// Where each symmetry of the board takes each cell.
pub struct Symmetries<const C: usize>([PerBit<u16, C>; COUNT]);

/// Some of the [`Symmetries`].
pub type SymmetrySet = Bits<1>;

impl<const C: usize> Symmetries<C> {
    pub fn new<const L: usize>(shape: Shape, layout: &Layout<C, L>) -> Self {
        let mut maps = [const { PerBit::filled(NOWHERE) }; COUNT];
        let count = if shape.columns() == shape.rows() { COUNT } else { 3 };
        for (symmetry, map) in (1..=count).zip(&mut maps) {
            for cell in layout.start.open.iter() {
                let (column, row) = (layout.places[cell].column(), layout.places[cell].row());
                let column = if symmetry & 1 == 0 { column } else { shape.columns() - 1 - column };
                let row = if symmetry & 2 == 0 { row } else { shape.rows() - 1 - row };
                let place =
                    if symmetry & 4 == 0 { Cell::at(column, row) } else { Cell::at(row, column) };
                map[cell] = layout.cell_at(place).map_or(NOWHERE, |image| image as u16);
            }
        }
        Self(maps)
    }

    /// The symmetries that take each side's lines onto themselves. Every open cell must be live.
    pub fn of<const L: usize>(&self, layout: &Layout<C, L>, node: &Node<C, L>) -> SymmetrySet {
        let open = node.open;
        let keeps_cells = |&symmetry: &usize| {
            let mut images = open.iter().map(|cell| self.0[symmetry][cell]);
            images.all(|image| image != NOWHERE && open.has(image.into()))
        };
        let keeps = |symmetry: usize, lines: Bits<L>| {
            layout.needs(lines, open).map(|needs| self.image(symmetry, needs)).all(|image| {
                let near = image.lowest().map_or(Bits::NONE, |cell| layout.through[cell]);
                layout.needs(near & lines, open).any(|needs| needs == image)
            })
        };
        (0..COUNT)
            .filter(keeps_cells)
            .filter(|&symmetry| {
                keeps(symmetry, node.attacker.lines) && keeps(symmetry, node.defender.lines)
            })
            .collect()
    }

    /// `cells`, then where each of `kept` takes them.
    pub fn images(&self, kept: SymmetrySet, cells: Bits<C>) -> impl Iterator<Item = Bits<C>> {
        core::iter::once(cells).chain(kept.iter().map(move |symmetry| self.image(symmetry, cells)))
    }

    fn image(&self, symmetry: usize, cells: Bits<C>) -> Bits<C> {
        cells.iter().map(|cell| usize::from(self.0[symmetry][cell])).collect()
    }
}
