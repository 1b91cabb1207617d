use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use super::shape::MAX_SIDE;
use super::{Cell, Shape};

/// A set of m,n,k cells. It iterates in reading order.
///
/// `&`, `|` and `-` give the intersection, union and difference.
///
/// ```
/// use tictactoe_core::mnk::{Board, Shape};
///
/// let moves = Board::new(Shape::GOMOKU).legal_moves();
/// assert_eq!(moves.len(), 225);
/// assert_eq!(moves.nth(112), Some("h8".parse()?));
/// # Ok::<(), tictactoe_core::ParseMoveError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) Rows);

/// A mask of columns for each row.
pub(crate) type Rows = [u32; MAX_SIDE];

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: Self = Self([0; MAX_SIDE]);

    /// Every cell of the largest board.
    pub(crate) const ALL: Self = Self([(1 << MAX_SIDE) - 1; MAX_SIDE]);

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 == 1
    }

    /// How many cells are in the set.
    pub fn len(self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell at place `n` in reading order, from 0.
    pub fn nth(self, n: usize) -> Option<Cell> {
        self.iter().nth(n)
    }

    /// The cells in reading order.
    pub const fn iter(self) -> CellSetIter {
        CellSetIter { rest: self, row: 0 }
    }

    /// Every cell of a board.
    pub(crate) fn full(shape: Shape) -> Self {
        let mut set = Self::EMPTY;
        set.0[..shape.rows()].fill((1 << shape.columns()) - 1);
        set
    }

    /// How many of its cells come before `cell` in reading order.
    pub(crate) fn count_before(&self, cell: Cell) -> usize {
        let above: u32 = self.0[..cell.row()].iter().map(|row| row.count_ones()).sum();
        (above + (self.0[cell.row()] & ((1 << cell.column()) - 1)).count_ones()) as usize
    }

    pub(crate) const fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    /// This set, or if it is empty, `other`.
    pub(crate) fn or_else(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub(crate) fn filter(&self, mut keep: impl FnMut(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }

    fn combine(self, other: Self, rows: impl Fn(u32, u32) -> u32) -> Self {
        Self(core::array::from_fn(|row| rows(self.0[row], other.0[row])))
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = CellSetIter;

    fn into_iter(self) -> CellSetIter {
        self.iter()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// An iterator over a [`CellSet`].
#[derive(Clone, Debug)]
pub struct CellSetIter {
    rest: CellSet,
    row: usize,
}

impl Iterator for CellSetIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while *self.rest.0.get(self.row)? == 0 {
            self.row += 1;
        }
        let columns = &mut self.rest.0[self.row];
        let cell = Cell::at(columns.trailing_zeros() as usize, self.row);
        *columns &= *columns - 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.rest.len();
        (len, Some(len))
    }

    fn nth(&mut self, mut n: usize) -> Option<Cell> {
        // Whole rows are skipped at once, which is what makes a random move cheap.
        while let Some(past) = n.checked_sub(self.rest.0.get(self.row)?.count_ones() as usize) {
            (self.rest.0[self.row], n) = (0, past);
            self.row += 1;
        }
        self.take(n + 1).last()
    }
}

impl ExactSizeIterator for CellSetIter {}

impl FusedIterator for CellSetIter {}
