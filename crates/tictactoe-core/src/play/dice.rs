//! The bots' one source of chance.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A seeded generator that gives the same picks on 32-bit and 64-bit targets.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to `count`, which must be 1 or more.
    #[inline]
    pub(crate) fn below(&mut self, count: u32) -> u32 {
        self.0.random_range(0..count)
    }

    /// 32 random bits.
    #[inline]
    pub(crate) fn roll(&mut self) -> u32 {
        self.0.random()
    }

    /// Picks a move in proportion to its weight, or `None` if no move has any.
    pub(crate) fn pick<M>(
        &mut self,
        mut weighted: impl Iterator<Item = (M, u32)> + Clone,
    ) -> Option<M> {
        let total = total(weighted.clone());
        let ticket = (total > 0).then(|| self.0.random_range(0..total))?;
        let mut sold = 0;
        weighted.find_map(|(mv, weight)| {
            sold += u64::from(weight);
            (ticket < sold).then_some(mv)
        })
    }
}

/// A number from 0 up to `count`, from 32 random bits.
#[inline]
pub(crate) const fn below(roll: u32, count: usize) -> usize {
    ((roll as u64 * count as u64) >> 32) as usize
}

/// The chance that [`Dice::pick`] gives each move, leaving out those that it never gives.
pub(crate) fn chances<M>(
    weighted: impl Iterator<Item = (M, u32)> + Clone,
) -> impl Iterator<Item = (M, f64)> + Clone {
    let total = total(weighted.clone()) as f64;
    weighted
        .filter(|&(_, weight)| weight > 0)
        .map(move |(mv, weight)| (mv, f64::from(weight) / total))
}

fn total<M>(weighted: impl Iterator<Item = (M, u32)>) -> u64 {
    weighted.map(|(_, weight)| u64::from(weight)).sum()
}

/// A player that picks among some favoured moves, but now and then strays to any legal one.
#[derive(Clone, Copy)]
pub(crate) struct Lean {
    favoured: u32,
    strays: u32,
}

impl Lean {
    pub(crate) const ALWAYS: Self = Self { favoured: 1, strays: 0 };
    pub(crate) const THREE_IN_FOUR: Self = Self { favoured: 3, strays: 1 };
    pub(crate) const HALF: Self = Self { favoured: 1, strays: 1 };

    /// The weight of one of `legal` moves, of which `favoured` are favoured.
    pub(crate) fn weight(self, is_favoured: bool, favoured: usize, legal: usize) -> u32 {
        u32::from(is_favoured) * self.favoured * legal as u32 + self.strays * favoured as u32
    }
}
