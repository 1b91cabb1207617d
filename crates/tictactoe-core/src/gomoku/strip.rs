//! Fives, fours and threes along one line, as bit masks.
//!
//! A *span* is five consecutive cells of a line, and a set of spans is a mask of their first cells.
//! A span is *live* for a side if filling its empty cells would win for that side. A stone, of
//! either side, can kill a span but never bring one to life.

use super::rules::Five;

/// Consecutive cells of a line, a bit each, as one side sees them. A cell off the board is in none
/// of the masks.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub(super) own: u32,
    pub(super) opposing: u32,
    pub(super) empty: u32,
}

/// The live spans of a strip, by how many stones they hold: `[3]` has those with three.
pub(super) type Spans = [u32; 6];

impl Strip {
    #[inline]
    pub(super) const fn spans(self, five: Five) -> Spans {
        let Self { own, opposing, empty } = self;
        let spoilt = match five {
            Five::OrMore => 0,
            Five::Exact => own << 1 | own >> 5,
            Five::ExactAndOpen => own << 1 | own >> 5 | (opposing << 1 & opposing >> 5),
        };
        let live = runs(own | empty, 5) & !spoilt;

        // Counts the stones of every span at once, with a mask for each binary digit.
        let (low, first_carry) = add(own, own >> 1, own >> 2);
        let (ones, second_carry) = add(low, own >> 3, own >> 4);
        let (twos, fours) = (first_carry ^ second_carry, first_carry & second_carry);
        let (even, odd, few) = (live & !ones, live & ones, !(twos | fours));
        [even & few, odd & few, even & twos, odd & twos, even & fours, odd & fours]
    }

    /// The empty cells that each of `spans` shares with the next one along, if that is among them.
    ///
    /// Given the spans that hold three stones, these are the cells that make a straight four.
    #[inline]
    pub(super) const fn shared_gaps(self, spans: u32) -> u32 {
        let pairs = spans & spans >> 1 & self.empty;
        (pairs << 1 | pairs << 2 | pairs << 3 | pairs << 4) & self.empty
    }
}

/// The first bit of each `length` consecutive bits of `mask`.
#[inline]
pub(super) const fn runs(mask: u32, length: u32) -> u32 {
    let (mut starts, mut shift) = (mask, 1);
    while shift < length {
        starts &= mask >> shift;
        shift += 1;
    }
    starts
}

/// A full adder on each bit: the sums and the carries.
#[inline]
const fn add(a: u32, b: u32, c: u32) -> (u32, u32) {
    (a ^ b ^ c, a & b | c & (a ^ b))
}
