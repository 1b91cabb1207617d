//! The cells and lines that still matter in one position, numbered from zero.
//!
//! A *line* is `k` cells in a row, and is *live* for a side while the other has no mark on it. A
//! *track* is a whole row, column or diagonal. The search leans on two facts of the numbering:
//! cells rise along every line, and the lines of a track are numbered together, in order.

use super::bits::{Bits, PerBit};
use super::node::{Node, Side};
use crate::mnk::cell::DIRECTIONS;
use crate::mnk::{Board, Cell, CellSet};

/// The board as the search sees it, with room for `64 * C` cells and `64 * L` lines.
pub(super) struct Layout<const C: usize, const L: usize> {
    /// Where each cell is on the board.
    pub(super) places: PerBit<Cell, C>,
    /// A factor just below 1 that falls towards the edges, to break ties between cells.
    pub(super) centrality: PerBit<f32, C>,
    /// The cells of each line that were empty at the start.
    pub(super) cells: PerBit<Bits<C>, L>,
    /// The lines through each cell.
    pub(super) through: PerBit<Bits<L>, C>,
    /// Each line's index in `DIRECTIONS`.
    pub(super) direction: PerBit<u8, L>,
    /// The position, with the side to move as the attacker.
    pub(super) start: Node<C, L>,
    numbered: CellSet,
}

impl<const C: usize, const L: usize> Layout<C, L> {
    pub(super) const BLANK: Self = Self {
        places: PerBit::filled(Cell::at(0, 0)),
        centrality: PerBit::filled(0.0),
        cells: PerBit::filled(Bits::NONE),
        through: PerBit::filled(Bits::NONE),
        direction: PerBit::filled(0),
        start: Node { open: Bits::NONE, attacker: Side::NONE, defender: Side::NONE },
        numbered: CellSet::EMPTY,
    };

    /// Fills a blank layout in place, since a wide one is too large to pass around.
    pub(super) fn fill(&mut self, board: &Board, census: &Census) {
        self.numbered = census.cells;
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
    pub(super) fn cell_at(&self, place: Cell) -> Option<usize> {
        self.numbered.contains(place).then(|| self.numbered.count_before(place))
    }
}

/// How much of a position still matters, which decides how wide a layout it needs.
pub(super) struct Census {
    pub(super) cells: CellSet,
    pub(super) lines: usize,
}

impl Census {
    pub(super) fn of(board: &Board) -> Self {
        let mut lines = 0;
        let places = live_lines(board).inspect(|_| lines += 1).flat_map(LiveLine::places);
        Self { cells: places.collect::<CellSet>() & board.legal_moves(), lines }
    }
}

#[derive(Clone, Copy)]
struct LiveLine {
    first: Cell,
    direction: usize,
    k: usize,
    /// For the side to move, then the other.
    is_live: [bool; 2],
}

impl LiveLine {
    fn places(self) -> impl Iterator<Item = Cell> {
        (0..self.k as isize).filter_map(move |n| self.first.step(DIRECTIONS[self.direction], n))
    }
}

/// The lines that either side can still complete, track by track.
fn live_lines(board: &Board) -> impl Iterator<Item = LiveLine> {
    let (shape, k) = (board.shape(), board.shape().k());
    let blockers = [board.turn().opponent(), board.turn()].map(|mark| board.cells_of(mark));
    let lines = DIRECTIONS.into_iter().enumerate().flat_map(move |(direction, way)| {
        let step = move |cell: Cell, n| cell.step(way, n).filter(|&to| shape.contains(to));
        let tracks = shape.cells().filter(move |&cell| step(cell, -1).is_none());
        tracks
            .flat_map(move |head| (0..).map_while(move |n| step(head, n)))
            .filter(move |&first| step(first, k as isize - 1).is_some())
            .map(move |first| LiveLine { first, direction, k, is_live: [true; 2] })
    });
    lines
        .map(move |line| {
            let avoids = |marks: &CellSet| !line.places().any(|place| marks.contains(place));
            LiveLine { is_live: blockers.each_ref().map(avoids), ..line }
        })
        .filter(|line| line.is_live.contains(&true))
}
