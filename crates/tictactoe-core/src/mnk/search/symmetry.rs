//! The turns and flips that leave a position as it is, so that one move stands for its images.

use super::bits::{Bits, PerBit};
use super::layout::Layout;
use super::node::Node;
use crate::mnk::{Cell, Shape};

/// Every turn and flip but the identity. The first three suit any rectangle.
const WAYS: usize = 7;
/// The image of a cell that lands on none that the layout has.
const NOWHERE: u16 = u16::MAX;

/// Where each symmetry of the board takes each cell.
pub(super) struct Symmetries<const C: usize>([PerBit<u16, C>; WAYS]);

/// Some of the [`Symmetries`].
pub(super) type Ways = Bits<1>;

impl<const C: usize> Symmetries<C> {
    pub(super) fn new<const L: usize>(shape: Shape, layout: &Layout<C, L>) -> Self {
        let mut maps = [const { PerBit::filled(NOWHERE) }; WAYS];
        let count = if shape.columns() == shape.rows() { WAYS } else { 3 };
        for (way, map) in (1..=count).zip(&mut maps) {
            for cell in layout.start.open.iter() {
                let (column, row) = (layout.places[cell].column(), layout.places[cell].row());
                let column = if way & 1 == 0 { column } else { shape.columns() - 1 - column };
                let row = if way & 2 == 0 { row } else { shape.rows() - 1 - row };
                let place =
                    if way & 4 == 0 { Cell::at(column, row) } else { Cell::at(row, column) };
                map[cell] = layout.cell_at(place).map_or(NOWHERE, |image| image as u16);
            }
        }
        Self(maps)
    }

    /// The symmetries that take each side's lines onto themselves. Every open cell must be live.
    pub(super) fn of<const L: usize>(&self, layout: &Layout<C, L>, node: &Node<C, L>) -> Ways {
        let open = node.open;
        let keeps_cells = |&way: &usize| {
            let mut images = open.iter().map(|cell| self.0[way][cell]);
            images.all(|image| image != NOWHERE && open.has(image.into()))
        };
        let keeps = |way: usize, lines: Bits<L>| {
            layout.needs(lines, open).map(|needs| self.image(way, needs)).all(|image| {
                let near = image.lowest().map_or(Bits::NONE, |cell| layout.through[cell]);
                layout.needs(near & lines, open).any(|needs| needs == image)
            })
        };
        (0..WAYS)
            .filter(keeps_cells)
            .filter(|&way| keeps(way, node.attacker.lines) && keeps(way, node.defender.lines))
            .collect()
    }

    /// `cells`, then where each of `ways` takes them.
    pub(super) fn images(&self, ways: Ways, cells: Bits<C>) -> impl Iterator<Item = Bits<C>> {
        core::iter::once(cells).chain(ways.iter().map(move |way| self.image(way, cells)))
    }

    fn image(&self, way: usize, cells: Bits<C>) -> Bits<C> {
        cells.iter().map(|cell| usize::from(self.0[way][cell])).collect()
    }
}
