//! The stones on a board, and the lines through a cell.

use super::rules::Five;
use super::strip::Strip;
use super::{Cell, CellSet, Line, Rules};
use crate::Mark;
use crate::grid::cell::{DIRECTIONS, Direction};

/// The bit of a cell in the strips through it. They reach five cells each way, which takes in
/// every span through the cell, and the cells that touch its ends.
const MIDDLE: u32 = 5;
/// In such a strip, the spans that hold the middle cell.
pub(super) const THROUGH_MIDDLE: u32 = 0b11_1110;

/// Any arrangement of stones, with the rules that judge it. It has no side to move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Stones {
    pub(super) rules: Rules,
    pub(super) side: u8,
    /// X's cells and O's.
    pub(super) rows: [crate::grid::cell_set::Rows; 2],
}

impl Stones {
    pub(super) const fn none(rules: Rules, side: usize) -> Self {
        Self { rules, side: side as u8, rows: [CellSet::EMPTY.0; 2] }
    }

    #[inline]
    pub(super) const fn side(&self) -> usize {
        self.side as usize
    }

    #[inline]
    pub(super) const fn of(&self, mark: Mark) -> CellSet {
        CellSet(self.rows[mark as usize])
    }

    #[inline]
    pub(super) const fn contains(&self, cell: Cell) -> bool {
        cell.column() < self.side() && cell.row() < self.side()
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Option<Mark> {
        let holds = |mark: &Mark| self.rows[*mark as usize][cell.row()] >> cell.column() & 1 == 1;
        [Mark::X, Mark::O].into_iter().find(holds)
    }

    /// Adds a stone, or removes it if it is there.
    #[inline]
    pub(super) const fn toggle(&mut self, mark: Mark, cell: Cell) {
        self.rows[mark as usize][cell.row()] ^= 1 << cell.column();
    }

    pub(super) fn every_cell(&self) -> CellSet {
        let mut all = CellSet::EMPTY;
        all.0[..self.side()].fill((1 << self.side) - 1);
        all
    }

    pub(super) fn empty_cells(&self) -> CellSet {
        self.every_cell() - self.of(Mark::X) - self.of(Mark::O)
    }

    /// The four lines through `cell`, as they would be with a stone of `mark` there.
    ///
    /// A line with fewer than two other stones of `mark` in reach makes nothing that the rules
    /// speak of, and comes back blank.
    #[inline]
    pub(super) fn strips(&self, mark: Mark, cell: Cell) -> [Strip; 4] {
        DIRECTIONS.map(|direction| {
            let own = self.along(mark, cell, direction) | 1 << MIDDLE;
            if own.count_ones() < 3 {
                return Strip { own: 0, opposing: 0, empty: 0 };
            }
            let opposing = self.along(mark.opponent(), cell, direction);
            Strip { own, opposing, empty: self.on_board(cell, direction) & !(own | opposing) }
        })
    }

    /// Whether a stone of `mark` on `cell` would win.
    pub(super) fn wins(&self, mark: Mark, cell: Cell) -> bool {
        has_five(&self.strips(mark, cell), self.rules.five(mark))
    }

    /// The runs that win for `mark`.
    pub(super) fn winning_lines(&self, mark: Mark) -> impl Iterator<Item = Line> + Clone + use<> {
        let stones = *self;
        Line::within(self.of(mark), 5).filter(move |line| {
            let [first, last] = line.ends();
            let step = |from: usize, to: usize| to.cmp(&from) as isize;
            let direction = (step(first.column(), last.column()), step(first.row(), last.row()));
            let strips = stones.strips(mark, first);
            let mut lines = DIRECTIONS.into_iter().zip(strips);
            lines
                .any(|(way, strip)| way == direction && has_five(&[strip], stones.rules.five(mark)))
        })
    }

    /// The empty cells where `mark` has, within four steps, two stones on each of two lines or four
    /// on one. No other move can win or be forbidden.
    pub(super) fn crowded_cells(&self, mark: Mark) -> CellSet {
        let rows = &self.rows[mark as usize];
        let mut cells = self.empty_cells();
        for (row, columns) in cells.0[..self.side()].iter_mut().enumerate() {
            let (mut crowded, mut has_pair) = (0, 0);
            for (across, down) in DIRECTIONS {
                // The cells of this row with at least one, two, three and four stones in reach.
                let mut counts = [0; 4];
                for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
                    let stones = rows.get(row.wrapping_add_signed(down * steps)).unwrap_or(&0);
                    let seen = stones << 4 >> (4 + across * steps);
                    let [one, two, three, four] = counts;
                    counts =
                        [one | seen, two | one & seen, three | two & seen, four | three & seen];
                }
                crowded |= counts[3] | has_pair & counts[1];
                has_pair |= counts[1];
            }
            *columns &= crowded;
        }
        cells
    }

    #[inline]
    fn along(&self, mark: Mark, cell: Cell, (across, down): Direction) -> u32 {
        let rows = &self.rows[mark as usize];
        if down == 0 {
            return rows[cell.row()] << MIDDLE >> cell.column() & 0x7ff;
        }
        (0..=2 * MIDDLE).fold(0, |strip, bit| {
            let steps = bit as isize - MIDDLE as isize;
            let row = rows.get(cell.row().wrapping_add_signed(steps)).unwrap_or(&0) << MIDDLE;
            let column = (cell.column() + MIDDLE as usize).wrapping_add_signed(across * steps);
            strip | (row >> column & 1) << bit
        })
    }

    #[inline]
    fn on_board(&self, cell: Cell, (across, down): Direction) -> u32 {
        let room = |place: usize, step: isize| match step {
            0 => MIDDLE,
            1.. => MIDDLE.min((self.side() - 1 - place) as u32),
            _ => MIDDLE.min(place as u32),
        };
        let ahead = room(cell.column(), across).min(room(cell.row(), down));
        let behind = room(cell.column(), -across).min(room(cell.row(), -down));
        (2 << (MIDDLE + ahead)) - (1 << (MIDDLE - behind))
    }
}

/// Whether the middle stone of some strip is part of a winning five.
#[inline]
pub(super) fn has_five(strips: &[Strip], five: Five) -> bool {
    strips.iter().any(|strip| strip.spans(five)[5] & THROUGH_MIDDLE != 0)
}

/// The cells that `mask` marks in the strip through `cell` in this direction.
#[inline]
pub(super) fn cells_along(
    cell: Cell,
    direction: Direction,
    mask: u32,
) -> impl Iterator<Item = Cell> {
    bits(mask).filter_map(move |bit| cell.step(direction, bit as isize - MIDDLE as isize))
}

/// The place of each set bit, lowest first.
#[inline]
pub(super) fn bits(mut mask: u32) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}
