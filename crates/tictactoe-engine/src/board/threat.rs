//! Threats: what a stone on an empty cell would make along its four lines together, as bit flags.

use tictactoe_core::Mark;
use tictactoe_core::gomoku::Rules;

use super::pattern::Pattern::{self, *};

pub type Threats = u8;

pub const FIVE: Threats = 1 << 7;
/// A straight four or two fours, which no one stone can stop.
pub const OPEN_FOUR: Threats = 1 << 6;
pub const FOUR_THREE: Threats = 1 << 5;
/// A four, and at least an open two on another line, so that an attack can go on from it.
pub const FOUR_AND_MORE: Threats = 1 << 4;
/// A four of any kind.
pub const FOUR: Threats = 1 << 3;
pub const DOUBLE_THREE: Threats = 1 << 2;
/// A closed or open three.
pub const THREE: Threats = 1 << 1;
/// It may be forbidden. Only [`Position::is_forbidden`](super::Position::is_forbidden) can tell.
pub const SUSPECT: Threats = 1;

/// The threats of `mark` for each set of four patterns, packed four bits apiece.
pub fn table(rules: Rules, mark: Mark) -> Box<[Threats; 1 << 16]> {
    let mut table: Box<[Threats; 1 << 16]> = crate::boxed(0);
    for (packed, threats) in table.iter_mut().enumerate() {
        *threats = classify(rules, mark, unpack(packed as u32));
    }
    table
}

#[inline(always)]
pub fn unpack(packed: u32) -> [Pattern; 4] {
    [0, 4, 8, 12].map(|shift| Pattern::from_nibble(packed >> shift))
}

/// Whether these patterns hold an overline or two fours, which renju forbids whatever else is so.
pub fn is_plain_foul(patterns: [Pattern; 4]) -> bool {
    let fours = patterns.iter().filter(|&&pattern| pattern >= Four).count();
    fours > 1 || patterns.contains(&Overline) || patterns.contains(&SplitFours)
}

fn classify(rules: Rules, mark: Mark, patterns: [Pattern; 4]) -> Threats {
    let at_least = |least: Pattern| patterns.iter().filter(|&&pattern| pattern >= least).count();
    let flag = |holds: bool, threat: Threats| if holds { threat } else { 0 };
    if at_least(Five) > 0 {
        return FIVE;
    } else if rules == Rules::Renju && mark == Mark::X && is_plain_foul(patterns) {
        return SUSPECT;
    }
    let fours = at_least(Four);
    let open_threes = at_least(OpenThree) - fours;
    let basic = flag(fours > 0, FOUR)
        | flag(fours > 0 && at_least(OpenTwo) > 1, FOUR_AND_MORE)
        | flag(at_least(ClosedThree) > fours, THREE);
    if rules.restricts(mark) && open_threes > 1 {
        return basic | SUSPECT;
    }
    basic
        | flag(fours > 1 || at_least(SplitFours) > 0, OPEN_FOUR)
        | flag(fours > 0 && open_threes > 0, FOUR_THREE)
        | flag(open_threes > 1, DOUBLE_THREE)
}
