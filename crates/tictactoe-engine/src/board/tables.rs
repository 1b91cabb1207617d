//! The lookup tables of a rule set, built when it is first played.

use std::sync::OnceLock;

use tictactoe_core::Mark;
use tictactoe_core::gomoku::Rules;

use super::pattern::{self, Pattern};
use super::shape::KEY_SPAN;
use super::threat::{self, Threats};

pub const RULE_SETS: usize = Rules::ALL.len();

#[derive(Clone, Copy)]
pub struct Tables {
    /// How far along a line a stone can change a pattern: 4 in freestyle, and otherwise 5.
    pub reach: usize,
    patterns: &'static [u8; KEY_SPAN],
    threats: [&'static [Threats; 1 << 16]; 2],
}

impl Tables {
    pub fn of(rules: Rules) -> &'static Self {
        static TABLES: [OnceLock<Tables>; RULE_SETS] = [const { OnceLock::new() }; RULE_SETS];
        TABLES[rules as usize].get_or_init(|| {
            let reach = if rules == Rules::Freestyle { 4 } else { 5 };
            let threats = [Mark::X, Mark::O].map(|mark| &*Box::leak(threat::table(rules, mark)));
            Self { reach, patterns: Box::leak(pattern::table(rules, reach)), threats }
        })
    }

    /// X's pattern in bits 0 to 3, and O's in bits 16 to 19.
    #[inline(always)]
    pub fn patterns(&self, key: u32) -> u32 {
        let pair = u32::from(self.patterns[key as usize % KEY_SPAN]);
        (pair | pair << 12) & 0x000f_000f
    }

    #[inline(always)]
    pub fn pattern(&self, mark: Mark, key: u32) -> Pattern {
        Pattern::from_nibble(self.patterns(key) >> (16 * mark as u32))
    }

    /// The threats of `mark` at a cell that has X's four patterns in the low half of `patterns`,
    /// and O's in the high half.
    #[inline(always)]
    pub fn threats(&self, mark: Mark, patterns: u32) -> Threats {
        self.threats[mark as usize][(patterns >> (16 * mark as u32)) as u16 as usize]
    }
}

impl std::fmt::Debug for Tables {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Tables").field("reach", &self.reach).finish_non_exhaustive()
    }
}
