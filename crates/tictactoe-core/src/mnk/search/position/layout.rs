//! The cells and lines that still matter in one position, numbered from zero.
//!
//! A *line* is `k` cells in a row, and is *live* for a side while the other has no mark on it. A
//! *track* is a whole row, column or diagonal. The search leans on two facts of the numbering:
//! cells rise along every line, and the lines of a track are numbered together, in order.

use super::bits::{Bits, PerBit};
use super::census::{Census, live_lines};
use super::node::{Node, Side};
use crate::mnk::{Board, Cell, CellSet};

/// The board as the search sees it, with room for `64 * C` cells and `64 * L` lines.
pub struct Layout<const C: usize, const L: usize> {
    /// Where each cell is on the board.
    pub places: PerBit<Cell, C>,
    /// A factor just below 1 that falls towards the edges, to break ties between cells.
    pub centrality: PerBit<f32, C>,
    /// The cells of each line that were empty at the start.
    pub cells: PerBit<Bits<C>, L>,
    /// The lines through each cell.
    pub through: PerBit<Bits<L>, C>,
    /// Each line's index in `DIRECTIONS`.
    pub direction: PerBit<u8, L>,
    /// The position, with the side to move as the attacker.
    pub start: Node<C, L>,
    /// The length of a line.
    pub k: usize,
    numbered: CellSet,
}

impl<const C: usize, const L: usize> Layout<C, L> {
    pub const BLANK: Self = Self {
        places: PerBit::filled(Cell::at(0, 0)),
        centrality: PerBit::filled(0.0),
        cells: PerBit::filled(Bits::NONE),
        through: PerBit::filled(Bits::NONE),
        direction: PerBit::filled(0),
        start: Node { open: Bits::NONE, attacker: Side::NONE, defender: Side::NONE },
        k: 0,
        numbered: CellSet::EMPTY,
    };

    /// Fills a blank layout in place, since a wide one is too large to pass around.
    pub fn fill(&mut self, board: &Board, census: &Census) {
        (self.numbered, self.k) = (census.cells, board.shape().k());
        for (cell, place) in census.cells.iter().enumerate() {
            let across = (2 * place.column() + 1).abs_diff(board.shape().columns());
            let down = (2 * place.row() + 1).abs_diff(board.shape().rows());
            self.centrality[cell] = 1.0 - 1e-5 * (across * across + down * down) as f32;
            self.places[cell] = place;
            self.start.open = self.start.open.with(cell);
        }
        let mut live = [Bits::NONE; 2];
        for (line, found) in live_lines(board).enumerate() {
            self.direction[line] = found.direction as u8;
            for place in found.places() {
                if let Some(cell) = self.cell_at(place) {
                    self.cells[line] = self.cells[line].with(cell);
                    self.through[cell] = self.through[cell].with(line);
                }
            }
            for side in (0..2).filter(|&side| found.is_live[side]) {
                live[side] = live[side].with(line);
            }
        }
        [self.start.attacker, self.start.defender] =
            live.map(|lines| self.shortened(Side { lines, ..Side::NONE }, lines, self.start.open));
    }

    /// The number of the cell at `place`, unless it is taken or on no live line.
    pub fn cell_at(&self, place: Cell) -> Option<usize> {
        self.numbered.contains(place).then(|| self.numbered.count_before(place))
    }

    /// Those of `places` that have a number.
    #[cfg(feature = "prover")]
    pub fn numbers(&self, places: CellSet) -> Bits<C> {
        places.iter().filter_map(|place| self.cell_at(place)).collect()
    }

    /// The position after the attacker marks `cell`.
    pub fn attacked(&self, node: &Node<C, L>, cell: usize) -> Node<C, L> {
        let (open, through) = (node.open.without(cell), self.through[cell]);
        let attacker = self.shortened(node.attacker, through, open);
        Node { open, attacker, defender: node.defender.without(through) }
    }

    /// The position after the defender marks `cell`.
    pub fn defended(&self, node: &Node<C, L>, cell: usize) -> Node<C, L> {
        self.attacked(&node.swapped(), cell).swapped()
    }

    /// Updates `side` after it has gained cells on the `changed` lines: it notes those that are now
    /// short, and drops any line that needs all the cells that one of them needs.
    pub fn shortened(&self, mut side: Side<L>, changed: Bits<L>, open: Bits<C>) -> Side<L> {
        let mut unseen = changed & side.lines;
        while let Some(line) = unseen.lowest() {
            unseen = unseen.without(line);
            let needs = self.cells[line] & open;
            let Some((first, last)) = needs.ends() else { continue };
            // A line through both ends needs everything between them too.
            let longer = (self.through[first] & self.through[last]).without(line);
            (side, unseen) = (side.without(longer), unseen - longer);
            side.short = side.short.with_if(line, needs.len_up_to(3) < 3);
        }
        side
    }

    /// The cells that each of `lines` still needs.
    pub fn needs(&self, lines: Bits<L>, open: Bits<C>) -> impl Iterator<Item = Bits<C>> {
        lines.iter().map(move |line| self.cells[line] & open)
    }

    /// The open cells on any of `lines`.
    pub fn cells_on(&self, lines: Bits<L>, open: Bits<C>) -> Bits<C> {
        self.needs(lines, open).collect()
    }

    /// The cells where `side` would complete a line.
    pub fn threats(&self, side: &Side<L>, open: Bits<C>) -> Bits<C> {
        self.needs(side.short, open).filter(|needs| needs.len_up_to(2) == 1).collect()
    }
}
