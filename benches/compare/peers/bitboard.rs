//! The board for peers that bring a search but no game.

/// `M` columns by `N` rows, one bit a cell, where `K` in a row wins.
///
/// A spare bit ends each row, so that a shift cannot carry a line over the edge.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bitboard<const M: usize, const N: usize, const K: usize> {
    mover: u64,
    waiter: u64,
}

impl<const M: usize, const N: usize, const K: usize> Bitboard<M, N, K> {
    /// The bit of each cell, those on the most lines first.
    const ORDER: [u8; 64] = {
        let (mut order, mut placed, mut lines) = ([0; 64], 0, 4 * K);
        while placed < M * N {
            let mut index = 0;
            while index < M * N {
                if Self::lines_through(Self::bit_of(index)) == lines {
                    order[placed] = Self::bit_of(index);
                    placed += 1;
                }
                index += 1;
            }
            lines = lines.saturating_sub(1);
        }
        order
    };

    const STEPS: [usize; 4] = [1, M, M + 1, M + 2];

    const FULL: u64 = {
        let (mut full, mut index) = (0, 0);
        while index < M * N {
            full |= 1 << Self::bit_of(index);
            index += 1;
        }
        full
    };

    const fn bit_of(index: usize) -> u8 {
        (index + index / M) as u8
    }

    pub const fn index_of(bit: u8) -> usize {
        bit as usize - bit as usize / (M + 1)
    }

    /// The first cell of each `K` in a row in `marks`, along `step`.
    const fn line_starts(marks: u64, step: usize) -> u64 {
        let (mut starts, mut length) = (marks, 1);
        while length < K {
            starts &= marks >> (step * length);
            length += 1;
        }
        starts
    }

    const fn lines_through(bit: u8) -> usize {
        let (mut lines, mut way) = (0, 0);
        while way < 4 {
            let step = Self::STEPS[way];
            let without = Self::line_starts(Self::FULL ^ 1 << bit, step);
            lines += (Self::line_starts(Self::FULL, step) ^ without).count_ones() as usize;
            way += 1;
        }
        lines
    }

    pub fn from_sides(sides: [u16; 2]) -> Self {
        let [mover, waiter] = sides.map(|marks| {
            (0..M * N).filter(|at| marks >> at & 1 == 1).map(|at| 1 << Self::bit_of(at)).sum()
        });
        Self { mover, waiter }
    }

    pub fn moves(self) -> impl Iterator<Item = u8> {
        let taken = self.mover | self.waiter;
        Self::ORDER[..M * N].iter().copied().filter(move |bit| taken >> bit & 1 == 0)
    }

    pub fn after(self, bit: u8) -> Self {
        Self { mover: self.waiter, waiter: self.mover | 1 << bit }
    }

    /// Whether the last move won.
    pub fn is_won(self) -> bool {
        Self::STEPS.iter().fold(0, |found, &step| found | Self::line_starts(self.waiter, step)) != 0
    }

    pub fn is_full(self) -> bool {
        self.mover | self.waiter == Self::FULL
    }

    pub fn key(self) -> u64 {
        let fold = |bits: u64, odd: u64| {
            let product = u128::from(bits) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        fold(fold(!self.mover, 0x9e37_79b9_7f4a_7c15) ^ self.waiter, 0xd6e8_feb8_6659_fd93)
    }
}
