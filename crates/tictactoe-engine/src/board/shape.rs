//! Numbers for what lies on one line around a cell.
//!
//! A *half* is the up to four cells on one side, nearest first, as base-3 digits: 0 is empty, 1 is
//! X and 2 is O. Halves that the edge cuts short come first, which makes 1 + 3 + 9 + 27 + 81 of
//! them. A *shape* is the two halves. A *key* adds the fifth cell each way, which matters only
//! where six in a row does not win. Placing a stone adds a constant to each key that sees it.

use tictactoe_core::Mark;

pub const HALVES: usize = 121;
pub const SHAPES: usize = HALVES * HALVES;
/// A key is its shape, plus this times a number for the fifth cells.
pub const SHAPE_SPAN: usize = 1 << 14;
/// Every key is below this power of two.
pub const KEY_SPAN: usize = 16 * SHAPE_SPAN;

/// The empty half that has 0, 1, 2, 3 or 4 cells before the edge.
const EMPTY_HALF: [usize; 5] = [0, 1, 4, 13, 40];

/// What a stone of `mark`, `distance` steps along the line (-5 to 5, but not 0), adds to a key.
#[inline(always)]
pub const fn stone(mark: Mark, distance: isize) -> u32 {
    const PLACES: [usize; 11] = {
        let (h, s) = (HALVES, SHAPE_SPAN);
        [3 * s, 27 * h, 9 * h, 3 * h, h, 0, 1, 3, 9, 27, s]
    };
    (mark as u32 + 1) * PLACES[(distance + 5) as usize] as u32
}

/// The key of an empty line with this many cells behind and ahead.
pub fn empty_key(behind: usize, ahead: usize) -> u32 {
    (EMPTY_HALF[behind.min(4)] * HALVES + EMPTY_HALF[ahead.min(4)]) as u32
}

/// The cells of a half, nearest first: 0 for empty, 1 for X and 2 for O.
pub fn digits(half: usize) -> impl Iterator<Item = usize> + Clone {
    let length = EMPTY_HALF.partition_point(|&empty| empty <= half) - 1;
    [1, 3, 9, 27].into_iter().take(length).map(move |place| (half - EMPTY_HALF[length]) / place % 3)
}

/// The half with these cells, nearest first.
pub fn half_of(digits: impl Iterator<Item = usize>) -> usize {
    digits.zip([1, 3, 9, 27]).map(|(digit, place)| (digit + 1) * place).sum()
}

/// Eleven cells of a line, a bit each. Bit 5 is the cell whose key it is, and is in no mask.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line {
    /// X's stones and O's.
    pub stones: [u32; 2],
    /// The empty cells within four steps.
    pub empty: u32,
}

impl Line {
    /// Every key with its line, the highest key first. So a line comes after all that have one
    /// more stone. With a `reach` of 4 the fifth cells are left empty.
    pub fn all(reach: usize) -> impl Iterator<Item = (usize, Self)> {
        let half = |half: usize, bits: [u32; 4]| {
            digits(half).zip(bits).fold(Self::default(), |line, (digit, bit)| line.with(digit, bit))
        };
        let behind: [Self; HALVES] = std::array::from_fn(|index| half(index, [4, 3, 2, 1]));
        let ahead: [Self; HALVES] = std::array::from_fn(|index| half(index, [6, 7, 8, 9]));
        let fifth_cells = if reach == 5 { 9 } else { 1 };
        (0..fifth_cells * SHAPES).rev().map(move |index| {
            let (fifth, shape) = (index / SHAPES, index % SHAPES);
            let (behind, ahead) = (behind[shape / HALVES], ahead[shape % HALVES]);
            let ends = Self::default().with(fifth / 3, 0).with(fifth % 3, 10);
            let stones = [0, 1].map(|x| behind.stones[x] | ahead.stones[x] | ends.stones[x]);
            (fifth * SHAPE_SPAN + shape, Self { stones, empty: behind.empty | ahead.empty })
        })
    }

    fn with(mut self, digit: usize, bit: u32) -> Self {
        match digit {
            0 => self.empty |= 1 << bit,
            _ => self.stones[digit - 1] |= 1 << bit,
        }
        self
    }
}
