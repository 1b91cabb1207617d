use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, Sub};

use super::Cell;
use super::masks::{self, tabulate};

/// A set of cells in two bytes. It iterates in reading order.
///
/// `&`, `|` and `-` give the intersection, union and difference.
///
/// ```
/// use tictactoe_core::{Board, Mark};
///
/// let board: Board = "XX./OO./...".parse()?;
/// let urgent = board.threats(Mark::X) | board.threats(Mark::O);
/// assert_eq!(urgent.iter().map(|cell| cell.number()).collect::<Vec<_>>(), [3, 6]);
/// assert_eq!((board.legal_moves() - urgent).len(), 3);
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub(crate) u16);

impl CellSet {
    /// The set with no cell.
    pub const EMPTY: Self = Self(0);

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    /// How many cells are in the set.
    #[inline]
    pub const fn len(self) -> usize {
        masks::count(self.0)
    }

    /// Whether the set has no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first cell in reading order.
    #[inline]
    pub const fn first(self) -> Option<Cell> {
        Cell::from_index(self.0.trailing_zeros() as usize)
    }

    /// The cell at place `n` in reading order, from 0, in constant time.
    ///
    /// With a random `n` below [`len`](Self::len), this is the fastest way to a random move.
    #[inline]
    pub const fn nth(self, n: usize) -> Option<Cell> {
        const fn nth(mask: u16, n: usize) -> Option<Cell> {
            if n == 0 { CellSet(mask).first() } else { nth(mask & mask.wrapping_sub(1), n - 1) }
        }
        static NTH: [[Option<Cell>; 512]; 9] = tabulate!(|n in 0..9| tabulate!(|mask in 0..512| nth(mask as u16, n), None), [None; 512]);
        if n < 9 { NTH[n][(self.0 & masks::FULL) as usize] } else { None }
    }

    /// The set as a mask, where bit `i` is the cell with [index](Cell::index) `i`.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> CellSetIter {
        CellSetIter(self)
    }

    /// This set, or if it is empty, `other`.
    pub(crate) const fn or_else(self, other: Self) -> Self {
        if self.is_empty() { other } else { self }
    }

    pub(crate) fn filter(self, mut keep: impl FnMut(Cell) -> bool) -> Self {
        self.iter().filter(|&cell| keep(cell)).collect()
    }
}

impl From<Cell> for CellSet {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self(cell.bit())
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self(cells.into_iter().fold(0, |mask, cell| mask | cell.bit()))
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = CellSetIter;

    #[inline]
    fn into_iter(self) -> CellSetIter {
        self.iter()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Cell::number)).finish()
    }
}

/// An iterator over a [`CellSet`].
#[derive(Clone, Debug)]
pub struct CellSetIter(CellSet);

impl Iterator for CellSetIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.0.is_empty() {
            return None;
        }
        let cell = self.0.first();
        self.0.0 &= self.0.0 - 1;
        cell
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Cell> {
        let cell = self.0.nth(n);
        self.0.0 &= cell.map_or(0, |cell| !(2 * cell.bit() - 1));
        cell
    }
}

impl ExactSizeIterator for CellSetIter {}

impl FusedIterator for CellSetIter {}
