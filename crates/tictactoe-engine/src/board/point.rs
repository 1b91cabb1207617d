//! Cells as indices into a padded board (a mailbox), so that walking a line needs no edge test.

use std::ops::{Index, IndexMut};

use tictactoe_core::gomoku::Cell;

/// The border round the board. No line is read further than this.
const PADDING: usize = 5;
/// The widest board, and one border that its left and right edges share.
const STRIDE: usize = 20 + PADDING;
/// A power of two, so that a mask can stand in for a bounds check.
pub const POINTS: usize = 1024;

/// What one step adds to a point: right, down, down and right, down and left.
pub const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, STRIDE as isize - 1];

/// A cell of the board or of its border.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(u16);

impl Point {
    /// A border point that stands for a pass, or for no move.
    pub const NONE: Self = Self(0);

    #[inline(always)]
    pub const fn new(column: usize, row: usize) -> Self {
        Self(((row + PADDING) * STRIDE + column + PADDING) as u16)
    }

    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        Self((index % POINTS) as u16)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize % POINTS
    }

    /// The column and the row. Those of a border point mean nothing.
    #[inline(always)]
    pub const fn coordinates(self) -> (usize, usize) {
        let offset = self.0.wrapping_sub(Self::new(0, 0).0) as usize;
        (offset % STRIDE, offset / STRIDE)
    }

    /// The point `distance` steps along the line `direction`, which indexes [`STEPS`].
    #[inline(always)]
    pub const fn step(self, direction: usize, distance: isize) -> Self {
        Self(self.0.wrapping_add_signed((STEPS[direction] * distance) as i16))
    }

    /// The direction and the signed distance to `other`, if it is on a line and within `reach`.
    #[inline(always)]
    pub fn line_to(self, other: Self, reach: usize) -> Option<(usize, isize)> {
        let offset = other.0 as isize - self.0 as isize;
        (0..4).find_map(|direction| {
            let distance = offset / STEPS[direction];
            (distance * STEPS[direction] == offset && distance.unsigned_abs() <= reach)
                .then_some((direction, distance))
        })
    }

    pub fn cell(self) -> Option<Cell> {
        let (column, row) = self.coordinates();
        Cell::new(column, row)
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self::new(cell.column(), cell.row())
    }
}

/// Fills `points` from a mask of columns for each row.
///
/// It writes eight points at a time and keeps those that are set, since a branch for each would
/// often be guessed wrong.
#[inline(always)]
pub(super) fn list_points(rows: &[u32], points: &mut Vec<Point>) {
    /// For each byte, the places of its set bits.
    static PLACES: [[u16; 8]; 256] = {
        let (mut table, mut i) = ([[0; 8]; 256], 0);
        while i < 256 * 8 {
            let (byte, bit) = (i / 8, i % 8);
            table[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u16;
            i += 1;
        }
        table
    };
    let (mut listed, mut count) = ([Point::NONE; 512 + 8], 0);
    for (row, mask) in rows.iter().enumerate() {
        for (part, &byte) in mask.to_le_bytes()[..rows.len().div_ceil(8)].iter().enumerate() {
            let (first, places) = (Point::new(8 * part, row).0, &PLACES[usize::from(byte)]);
            listed[count % 512..][..8].copy_from_slice(&places.map(|place| Point(first + place)));
            count += byte.count_ones() as usize;
        }
    }
    listed[..count].clone_into(points);
}

/// A value for each point.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub struct Grid<T>(pub [T; POINTS]);

impl<T: Copy> Grid<T> {
    pub const fn filled(value: T) -> Self {
        Self([value; POINTS])
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, point: Point) -> &T {
        &self.0[point.index()]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline(always)]
    fn index_mut(&mut self, point: Point) -> &mut T {
        &mut self.0[point.index()]
    }
}
