//! The numbered levels of five in a row: the engine, with fewer nodes and with stones overlooked.

use std::fmt;

use crate::board::Board;
use crate::error::Error;
use crate::estimate::Estimator;
use crate::game::Game;
use crate::limits::{Budget, Share};
use crate::notation::Move;

/// A number from 1 to 20, from which [`Level::numbered`](crate::Level::numbered) makes a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

/// For each level: its name, the stones in a thousand that it overlooks, and its nodes. `cargo xtask
/// ladder --numbered` measures the steps.
const LEVELS: [(&str, u64, Option<u64>); 20] = [
    ("1", 470, Some(100)),
    ("2", 320, Some(100)),
    ("3", 230, Some(100)),
    ("4", 160, Some(100)),
    ("5", 105, Some(100)),
    ("6", 56, Some(100)),
    ("7", 24, Some(100)),
    ("8", 7, Some(100)),
    ("9", 0, Some(100)),
    ("10", 0, Some(200)),
    ("11", 0, Some(400)),
    ("12", 0, Some(750)),
    ("13", 0, Some(1_400)),
    ("14", 0, Some(2_900)),
    ("15", 0, Some(6_500)),
    ("16", 0, Some(15_000)),
    ("17", 0, Some(36_000)),
    ("18", 0, Some(90_000)),
    ("19", 0, Some(250_000)),
    ("20", 0, None),
];

/// The ways in which a player may see one position. They are few, so that its choices can be listed.
pub(crate) const VIEWS: u64 = 16;
const TABLE_BYTES: usize = 1 << 16;

impl Strength {
    pub(crate) const fn new(number: u8) -> Option<Self> {
        if number >= 1 && number as usize <= LEVELS.len() { Some(Self(number)) } else { None }
    }

    /// The number.
    pub const fn get(self) -> u8 {
        self.0
    }

    pub(crate) const fn name(self) -> &'static str {
        LEVELS[self.0 as usize - 1].0
    }

    /// `None` for the level that thinks by the clock.
    pub(crate) const fn nodes(self) -> Option<u64> {
        LEVELS[self.0 as usize - 1].2
    }

    pub(crate) const fn overlooks(self) -> bool {
        self.oversights() > 0
    }

    const fn oversights(self) -> u64 {
        LEVELS[self.0 as usize - 1].1
    }

    /// The engine's move in one view of the board, from which some stones are missing.
    ///
    /// Like a person, it notices a stone when it tries to play there, and thinks again.
    pub(crate) fn move_in_view(
        self,
        game: &Game,
        view: u64,
        budget: &mut Budget<'_>,
        share: Share,
    ) -> Result<Option<Move>, Error> {
        let (marks, legal) = (game.board().marks(), game.legal_moves());
        let stones = Vec::from_iter((0..marks.len()).filter(|&cell| marks[cell].is_some()));
        let key = stones.iter().fold(view, |key, &cell| scramble(key ^ cell as u64));
        let mut hidden = Vec::from_iter(
            stones
                .iter()
                .copied()
                .filter(|&cell| scramble(key ^ cell as u64) % 1000 < self.oversights()),
        );
        loop {
            let mut seen = marks.clone();
            hidden.iter().for_each(|&cell| seen[cell] = None);
            // With no stone in sight it would play in the centre, however far that is from the game.
            let board = Board::from_marks(game.variant(), &seen, Some(game.turn()))
                .ok()
                .filter(|_| hidden.len() < stones.len());
            let view = board.map_or_else(|| game.clone(), Game::new);
            let choice = glance(&view, budget, share)?;
            match choice {
                _ if hidden.is_empty() => return Ok(choice),
                Some(mv) if legal.contains(&mv) => return Ok(choice),
                Some(mv) if hidden.contains(&mv.target()) => {
                    hidden.retain(|&cell| cell != mv.target());
                }
                // The point is forbidden by stones that it did not see.
                _ => hidden.clear(),
            }
        }
    }
}

/// The move of an engine that remembers nothing, so that one view always gives one move.
fn glance(game: &Game, budget: &mut Budget<'_>, share: Share) -> Result<Option<Move>, Error> {
    let memory = budget.limits.memory.replace(TABLE_BYTES);
    let estimate = Estimator::default().estimate(game, 1, budget, share, &mut |_| ());
    budget.limits.memory = memory;
    Ok(estimate?.map(|it| it.best.mv))
}

/// SplitMix64's step, which spreads each bit of a number over all of the result.
pub(crate) const fn scramble(number: u64) -> u64 {
    let bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A number from 0 up to `count`, from the high half of some well-spread bits.
#[inline]
pub(crate) const fn below(bits: u64, count: usize) -> usize {
    (((bits >> 32) * count as u64) >> 32) as usize
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
