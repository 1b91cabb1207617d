//! Sets of cells.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

/// A cell's place in reading order, from 0.
pub type Cell = usize;

/// A set of cells below `64 * W`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set<const W: usize>([u64; W]);

/// The words that a board of 20×20 needs.
pub const WIDEST: usize = 7;

/// A set with room for any board.
pub type Cells = Set<WIDEST>;

impl<const W: usize> Set<W> {
    pub const NONE: Self = Self([0; W]);
    /// Every cell is below this.
    pub const ROOM: usize = 64 * W;

    /// The same cells in `V` words, which must have room for them.
    pub fn resized<const V: usize>(self) -> Set<V> {
        Set(array::from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    pub fn words(&self) -> &[u64] {
        &self.0
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn with(mut self, cell: Cell) -> Self {
        self.0[cell / 64] |= 1 << (cell % 64);
        self
    }

    pub fn without(mut self, cell: Cell) -> Self {
        self.remove(cell);
        self
    }

    pub fn remove(&mut self, cell: Cell) {
        self.0[cell / 64] &= !(1 << (cell % 64));
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cells in reading order.
    pub fn iter(mut self) -> impl Iterator<Item = Cell> {
        let mut word = 0;
        std::iter::from_fn(move || {
            while *self.0.get(word)? == 0 {
                word += 1;
            }
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }
}

impl<const W: usize> FromIterator<Cell> for Set<W> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, Self::with)
    }
}

/// The union.
impl<const W: usize> FromIterator<Self> for Set<W> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::bitor)
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> Sub for Set<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
