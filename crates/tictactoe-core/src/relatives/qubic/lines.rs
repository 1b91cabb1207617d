//! The cube's lines and symmetries, and what one side has on them.
//!
//! A cell's bit is its place in reading order, so its three coordinates are its digits in base 4.

use crate::classic::masks::tabulate;
use crate::relatives::bits;

pub(super) const LINE_COUNT: usize = 76;
pub(crate) const SYMMETRIES: usize = 192;

/// The cells of each line.
pub(super) static LINES: [u64; LINE_COUNT] = {
    let (mut lines, mut count, mut code) = ([0; LINE_COUNT], 0, 0);
    // Along a line, each coordinate stays at 0 to 3, or rises (4), or falls (5). So that no line is
    // found from both ends, the first that changes must rise.
    while code < 6 * 6 * 6 {
        let ways = [code % 6, code / 6 % 6, code / 36];
        if matches!(ways, [4, _, _] | [..4, 4, _] | [..4, ..4, 4]) {
            let mut step = 0;
            while step < 4 {
                let at = tabulate!(|axis in 0..3| match ways[axis] { 4 => step, 5 => 3 - step, fixed => fixed }, 0);
                lines[count] |= 1 << (at[0] + 4 * at[1] + 16 * at[2]);
                step += 1;
            }
            count += 1;
        }
        code += 1;
    }
    lines
};

/// The lines through each cell, as a set.
static THROUGH: [u128; 64] = {
    let (mut through, mut index) = ([0; 64], 0);
    while index < 64 * LINE_COUNT {
        let (cell, line) = (index % 64, index / 64);
        through[cell] |= ((LINES[line] >> cell & 1) as u128) << line;
        index += 1;
    }
    through
};

/// Where a symmetry takes a cell. Beside the cube's 48 turns and flips, its inner and outer layers can
/// be exchanged in four ways. The first is the identity.
pub(crate) const fn image(symmetry: usize, cell: usize) -> usize {
    const AXES: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    const LAYERS: [[usize; 4]; 4] = [[0, 1, 2, 3], [1, 0, 3, 2], [0, 2, 1, 3], [1, 3, 0, 2]];
    let (flips, axes, layers) = (symmetry % 8, AXES[symmetry / 8 % 6], LAYERS[symmetry / 48]);
    let at = tabulate!(|axis in 0..3| layers[cell >> (2 * axes[axis]) & 3] ^ (3 * (flips >> axis & 1)), 0);
    at[0] + 4 * at[1] + 16 * at[2]
}

/// One side's stones, and the sets of lines on which it has at least one, two and three.
#[derive(Clone, Copy, Default)]
pub(super) struct Side {
    pub stones: u64,
    one: u128,
    two: u128,
    three: u128,
}

impl Side {
    pub fn of(stones: u64) -> Self {
        bits(stones).fold(Self::default(), |side, cell| side.with(cell))
    }

    #[inline]
    pub fn with(&self, cell: usize) -> Self {
        let lines = THROUGH[cell % 64];
        Self {
            stones: self.stones | 1 << cell,
            one: self.one | lines,
            two: self.two | self.one & lines,
            three: self.three | self.two & lines,
        }
    }

    /// Whether it has a stone on every line, so that the other side can no longer win.
    pub const fn blocks_all(&self) -> bool {
        self.one.count_ones() as usize == LINE_COUNT
    }

    /// The empty cells where it would win at once.
    #[inline]
    pub fn winning_cells(&self, other: &Self) -> u64 {
        bits(self.three & !other.one).fold(0, |cells, line| cells | LINES[line]) & !self.stones
    }

    /// The empty cells where it would make three of an open line, and those where it would do so twice.
    #[inline]
    pub fn forcing_cells(&self, other: &Self) -> (u64, u64) {
        let lines = bits(self.two & !other.one).map(|line| LINES[line] & !self.stones);
        lines.fold((0, 0), |(once, twice), cells| (once | cells, twice | once & cells))
    }

    /// How good an empty cell looks. A three is answered at once, so it counts for less than a two.
    pub fn appeal(&self, other: &Self, cell: usize) -> u32 {
        let count = |lines: u128| (THROUGH[cell] & lines).count_ones();
        2 * count(!self.one & !other.one)
            + 6 * count(self.one & !self.two & !other.one)
            + 2 * count(other.one & !self.one)
            + 3 * count(other.two & !self.one)
    }

    /// These cells, the best-looking first.
    pub fn ranked(&self, other: &Self, cells: u64) -> impl Iterator<Item = usize> + use<> {
        let (mut keys, count) = ([0; 64], cells.count_ones() as usize);
        for (key, cell) in keys.iter_mut().zip(bits(cells)) {
            *key = !(self.appeal(other, cell) as u16) << 6 | cell as u16;
        }
        keys[..count].sort_unstable();
        keys.into_iter().take(count).map(|key| usize::from(key % 64))
    }
}

/// Whether a stone on `cell` completes a line of `stones`.
pub(super) fn completes(stones: u64, cell: usize) -> bool {
    bits(THROUGH[cell]).any(|line| LINES[line] & !(stones | 1 << cell) == 0)
}
