//! Matching cells to the groups, by augmenting paths.

use super::{Group, Matching};
use crate::mnk::search::position::{Bits, PerBit};

/// Where the search for an augmenting path ended: these groups hold every cell that they share.
pub struct Crowd<const C: usize> {
    pub groups: Bits<C>,
    pub cells: Bits<C>,
}

/// The cells that the groups of a pairing need.
pub struct Needs<const C: usize> {
    /// Those that every pairing of these groups has.
    pub essential: Bits<C>,
    /// The groups can be paired within these, even without any one that is not essential.
    pub used: Bits<C>,
}

impl<const C: usize, const L: usize> Matching<'_, C, L> {
    /// Gives the groups, as they are, as many cells as they can get.
    pub fn fill(&mut self) {
        // No path leads out of a crowd, so no later search need enter one.
        let mut crowded = Bits::NONE;
        for group in self.wanting.iter() {
            while self.wanting.has(group) {
                if let Err(crowd) = self.augment(group, crowded) {
                    crowded = crowd.cells;
                    break;
                }
            }
        }
    }

    /// Which cells a complete matching could do without, and what it would use in their place.
    ///
    /// A held cell can be given up if an alternating path leads from it to a free one, as in the
    /// Dulmage–Mendelsohn decomposition.
    pub fn needs(&self) -> Needs<C> {
        let (mut avoidable, mut used, mut stuck) = (self.free, self.cells(), self.formed);
        loop {
            let freed = stuck.filter(|group| !(self.groups[group].shared & avoidable).is_empty());
            if freed.is_empty() {
                return Needs { essential: self.open - avoidable, used };
            }
            for group in freed.iter() {
                let Group { shared, held, .. } = self.groups[group];
                let substitutes = shared & avoidable;
                if let (true, Some(cell)) = ((substitutes & used).is_empty(), substitutes.lowest())
                {
                    used = used.with(cell);
                }
                avoidable |= held;
            }
            stuck -= freed;
        }
    }

    /// Moves the groups of a complete matching, so that they hold as few of `cells` as they can.
    /// The first of them that is not essential is always left free.
    #[cfg(any(test, feature = "prover"))]
    pub fn vacate(&mut self, cells: Bits<C>) {
        let (open, mut barred) = (self.open, Bits::NONE);
        for cell in (cells & open).iter() {
            if barred.has(cell) {
                continue;
            } else if !self.free.has(cell) {
                let group = usize::from(self.holder[cell]);
                match self.augment(group, barred.with(cell)) {
                    Ok(()) => self.groups[group].held = self.groups[group].held.without(cell),
                    Err(crowd) => {
                        barred = crowd.cells;
                        continue;
                    }
                }
            }
            // While the others are moved, no group may take it back.
            (self.open, self.free) = (self.open.without(cell), self.free.without(cell));
            barred = barred.with(cell);
        }
        (self.open, self.free) = (open, self.free | (open - self.open));
    }

    /// Gives `wanting` one more cell, by a path that avoids the `barred` cells.
    #[inline(always)]
    pub(super) fn augment(&mut self, wanting: usize, barred: Bits<C>) -> Result<(), Crowd<C>> {
        let Group { shared, held, .. } = self.groups[wanting];
        let cell = match self.take_free(shared) {
            Some(cell) => cell,
            None => self.make_room(wanting, barred)?,
        };
        self.groups[wanting].held = held.with(cell);
        self.holder[cell] = wanting as u16;
        self.wanting = if held.is_empty() { self.wanting } else { self.wanting.without(wanting) };
        Ok(())
    }

    fn take_free(&mut self, among: Bits<C>) -> Option<usize> {
        let free = among & self.free;
        let cell =
            if (free - self.spare).is_empty() { free } else { free - self.spare }.lowest()?;
        self.free = self.free.without(cell);
        Some(cell)
    }

    /// Moves other groups along an augmenting path, and gives the cell that this leaves `wanting`.
    #[inline]
    fn make_room(&mut self, wanting: usize, barred: Bits<C>) -> Result<usize, Crowd<C>> {
        let Group { shared: wanted, held, .. } = self.groups[wanting];
        let mut crowd = Crowd { groups: Bits::only(wanting), cells: wanted | barred };
        // The cells by which groups are reached, in order. An earlier group shares each.
        let mut entries = PerBit::<u16, C>::filled(0);
        let (mut unvisited, mut reached) = (wanted - held - barred, 0);
        let mut free = loop {
            let Some(cell) = unvisited.lowest() else { return Err(crowd) };
            let group = self.holder[cell].into();
            let Group { shared, held, .. } = self.groups[group];
            entries[reached] = cell as u16;
            if let Some(free) = self.take_free(shared) {
                break free;
            }
            unvisited = (unvisited | (shared - crowd.cells)) - held;
            crowd = Crowd { groups: crowd.groups.with(group), cells: crowd.cells | shared };
            reached += 1;
        };

        // Back along the path, each group takes the free cell and gives up its entry.
        loop {
            let entry = usize::from(entries[reached]);
            let group = self.holder[entry];
            let held = &mut self.groups[group.into()].held;
            *held = held.without(entry).with(free);
            (self.holder[free], free) = (group, entry);
            let shares = |&earlier: &usize| {
                self.groups[self.holder[entries[earlier].into()].into()].shared.has(entry)
            };
            if wanted.has(entry) {
                return Ok(entry);
            }
            reached = (0..reached).find(shares).expect("an earlier group shares each entry");
        }
    }
}
