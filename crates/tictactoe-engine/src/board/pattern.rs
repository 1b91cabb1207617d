//! Line patterns: what a stone on an empty cell would make along one line.

use tictactoe_core::Mark;
use tictactoe_core::gomoku::Rules;

use super::bits;
use super::shape::{self, KEY_SPAN, Line};

/// Weakest first. Each pattern below a four is named for what one more stone can make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five can pass through the cell.
    Dead,
    /// Six or more in a row, where that does not win.
    Overline,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    OpenTwo,
    /// An open two with three or more ways to become an open three.
    WideTwo,
    ClosedThree,
    OpenThree,
    /// An open three with two ways to become an open four.
    WideThree,
    /// A four that one stone can stop.
    Four,
    /// Two fours on one line, as in `X.XXX.X`.
    SplitFours,
    /// Four unbroken stones that no one stone can stop.
    StraightFour,
    Five,
}

use Pattern::*;

impl Pattern {
    pub const COUNT: usize = Five as usize + 1;

    /// The pattern whose number is in the low four bits.
    #[inline(always)]
    pub const fn from_nibble(bits: u32) -> Self {
        match bits & 15 {
            1 => Overline,
            2 => ClosedOne,
            3 => OpenOne,
            4 => ClosedTwo,
            5 => OpenTwo,
            6 => WideTwo,
            7 => ClosedThree,
            8 => OpenThree,
            9 => WideThree,
            10 => Four,
            11 => SplitFours,
            12 => StraightFour,
            13 => Five,
            _ => Dead,
        }
    }

    #[inline(always)]
    pub const fn is_open_three(self) -> bool {
        matches!(self, OpenThree | WideThree)
    }
}

/// For each key, X's pattern in the low four bits and O's in the high four.
pub fn table(rules: Rules, reach: usize) -> Box<[u8; KEY_SPAN]> {
    let mut table: Box<[u8; KEY_SPAN]> = crate::boxed(0);
    for (key, line) in Line::all(reach) {
        let [x, o] = [Mark::X, Mark::O].map(|mark| {
            let after = |stone: Mark, bit: u32| {
                let pair = table[key + shape::stone(stone, bit as isize - 5) as usize];
                Pattern::from_nibble(u32::from(pair) >> (4 * mark as u32))
            };
            classify(rules, mark, line, after) as u8
        });
        table[key] = x | o << 4;
    }
    table
}

/// The pattern of `mark` on `line`. `after` gives its pattern with one more stone on some bit.
fn classify(rules: Rules, mark: Mark, line: Line, after: impl Fn(Mark, u32) -> Pattern) -> Pattern {
    let (own, opposing) = (line.stones[mark as usize], line.stones[mark.opponent() as usize]);
    let (behind, ahead) = ((own << 27).leading_ones(), (own >> 6).trailing_ones());
    let run = behind + 1 + ahead;
    let six_wins = rules == Rules::Freestyle || (rules == Rules::Renju && mark == Mark::O);
    if run > 5 {
        return if six_wins { Five } else { Overline };
    } else if run == 5 {
        let ends = 1 << (4 - behind) | 1 << (6 + ahead);
        return if rules == Rules::Caro && opposing & ends == ends { Dead } else { Five };
    }

    let mut counts = [0; Pattern::COUNT];
    for bit in bits(line.empty.into()) {
        counts[after(mark, bit) as usize] += 1;
    }
    let count = |pattern: Pattern| counts[pattern as usize];
    if count(Five) > 0 {
        // In caro a stone beside a five can stop it too, and so may stop two at once.
        let mut blocks = bits((line.empty | !(own | opposing) & (1 | 1 << 10)).into());
        let is_stoppable = count(Five) == 1
            || (rules == Rules::Caro && blocks.any(|bit| after(mark.opponent(), bit) < Four));
        return match (is_stoppable, run) {
            (true, _) => Four,
            (false, 4) => StraightFour,
            (false, _) => SplitFours,
        };
    }
    let may_split = !(rules == Rules::Renju && mark == Mark::X);
    let open_fours = count(StraightFour) + if may_split { count(SplitFours) } else { 0 };
    let open_threes = count(OpenThree) + count(WideThree);
    match () {
        () if open_fours > 1 => WideThree,
        () if open_fours > 0 => OpenThree,
        () if count(Four) + count(SplitFours) > 0 => ClosedThree,
        () if open_threes > 2 => WideTwo,
        () if open_threes > 0 => OpenTwo,
        () if count(ClosedThree) > 0 => ClosedTwo,
        () if count(OpenTwo) + count(WideTwo) > 0 => OpenOne,
        () if count(ClosedTwo) > 0 => ClosedOne,
        () => Dead,
    }
}
