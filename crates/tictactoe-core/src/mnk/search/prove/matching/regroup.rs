//! Changing the groups, to relieve a crowd of them that has too few cells.

use super::augment::Crowd;
use super::{Group, Matching};
use crate::mnk::search::position::Bits;
use crate::mnk::search::prove::tuning::Tuning;

impl<const C: usize, const L: usize> Matching<'_, C, L> {
    /// Gives every group its two cells, which makes the matching a pairing.
    ///
    /// # Errors
    /// The cells that were first found to be too few. The matching is then of no more use.
    pub fn complete(&mut self) -> Result<(), Bits<C>> {
        // The lines at which a join has removed a cut, or a shift has made one. No later change
        // may undo those, or the search would go round in circles.
        let (mut tabu, mut regroupings, mut scarce) = (Bits::NONE, 0, None);
        let most = Tuning::of(self.layout.k).regroupings;
        while let Some(group) = self.wanting.lowest() {
            if self.surplus < 0 {
                return Err(scarce.unwrap_or(Bits::NONE));
            }
            let Err(crowd) = self.augment(group, Bits::NONE) else { continue };
            let (scarce, may_regroup) = (*scarce.get_or_insert(crowd.cells), regroupings < most);
            if may_regroup && let Some(cuts) = self.join(&crowd) {
                (tabu, regroupings) = (tabu | cuts, regroupings + 1);
            } else if self.split(&crowd, tabu).is_none() {
                let cut = may_regroup.then(|| self.shift(&crowd, tabu)).flatten().ok_or(scarce)?;
                (tabu, regroupings) = (tabu.with(cut), regroupings + 1);
            }
        }
        Ok(())
    }

    /// Joins groups of the `crowd` that could share one pair, and gives the cuts that this removes.
    fn join(&mut self, crowd: &Crowd<C>) -> Option<Bits<L>> {
        // Groups of one direction have cells in common only if they lie on one track.
        let mut seen = [Bits::NONE; 4];
        for group in crowd.groups.iter() {
            let Group { first, shared, .. } = self.groups[group];
            let seen = &mut seen[usize::from(self.layout.direction[first.into()]) % 4];
            let common = *seen & shared;
            *seen |= shared;
            if common.len_up_to(2) < 2 {
                continue;
            }
            let sharing =
                self.formed.filter(|other| (common - self.groups[other].shared).is_empty());
            if sharing.len_up_to(2) == 2 {
                let firsts: Bits<L> =
                    sharing.iter().map(|other| usize::from(self.groups[other].first)).collect();
                self.regroup(sharing).expect("lines with a pair in common form just one group");
                return Some(firsts.without(firsts.lowest()?));
            }
        }
        None
    }

    /// Splits the group whose halves best reach out of the `crowd`.
    fn split(&mut self, crowd: &Crowd<C>, tabu: Bits<L>) -> Option<()> {
        if self.surplus < 2 {
            return None;
        }
        // The halves want four cells, so they relieve nothing unless three lie outside the crowd.
        let outside = self.open - crowd.cells;
        let reaching = crowd.groups.filter(|group| (self.span(group) & outside).len_up_to(3) == 3);
        let (mut best, mut best_merit) = (None, 0);
        for group in reaching.iter() {
            for halves in self.halves(self.groups[group].first, self.groups[group].last) {
                let relief = can_take(&halves, outside);
                let is_allowed = relief >= 3 && !tabu.has(halves[1].first.into());
                let merit = usize::from(is_allowed) * (relief + 4 * can_take(&halves, self.free));
                if merit > best_merit {
                    (best, best_merit) = (Some((group, halves)), merit);
                }
            }
        }
        let (group, [low, high]) = best?;
        self.remove(group);
        self.add(low).and(self.add(high)).map(drop)
    }

    /// Moves the cut between a group of the `crowd` and the next on its track, so that the two
    /// reach further out. It gives the new cut.
    fn shift(&mut self, crowd: &Crowd<C>, tabu: Bits<L>) -> Option<usize> {
        let outside = self.open - crowd.cells;
        let reaching = crowd.groups.filter(|group| !(self.span(group) & outside).is_empty());
        for group in reaching.iter() {
            for pair @ [low, high] in self.neighbours(group).into_iter().flatten() {
                let old = pair.map(|place| self.groups[place]);
                let is_better = |halves: &[Group<C>; 2]| {
                    can_take(halves, self.open) == 4
                        && can_take(halves, outside) > can_take(&old, outside)
                };
                if tabu.has(old[1].first.into()) {
                    continue;
                }
                let halves = self.halves(old[0].first, old[1].last).find(is_better);
                if let Some(halves) = halves {
                    self.remove(low);
                    self.remove(high);
                    self.add(halves[0]).and(self.add(halves[1]))?;
                    return Some(halves[1].first.into());
                }
            }
        }
        None
    }

    /// `group` with the one before it on its track, and with the one after, in the track's order.
    /// A neighbour counts only if it could take over the nearest line.
    fn neighbours(&self, group: usize) -> [Option<[usize; 2]>; 2] {
        let [first, last] = [self.groups[group].first, self.groups[group].last].map(usize::from);
        let beside = |own: usize, line: Option<usize>| {
            let other = usize::from(self.ending_at[line?]);
            let Group { first, last, shared, .. } = self.groups[other];
            let is_there = self.formed.has(other) && [first, last].contains(&(line? as u16));
            (is_there && (shared & self.layout.cells[own]).len_up_to(2) == 2).then_some(other)
        };
        let before = beside(first, (self.lines & Bits::below(first)).highest());
        let after = beside(last, (self.lines - Bits::below(last + 1)).lowest());
        let is_in_order =
            |&[low, high]: &[usize; 2]| self.groups[low].last < self.groups[high].first;
        [before.map(|other| [other, group]), after.map(|other| [group, other])]
            .map(|pair| pair.filter(is_in_order))
    }

    /// Each way to cut the live lines from `first` to `last`, of one track, into two groups.
    fn halves(&self, first: u16, last: u16) -> impl Iterator<Item = [Group<C>; 2]> {
        let (first, last) = (usize::from(first), usize::from(last));
        let mut before = first;
        (first + 1..last + 1).filter(|&line| self.lines.has(line)).map(move |line| {
            [self.group(first, core::mem::replace(&mut before, line)), self.group(line, last)]
        })
    }
}

/// How many of their four cells two groups could take from `cells`.
fn can_take<const C: usize>(groups: &[Group<C>; 2], cells: Bits<C>) -> usize {
    groups.iter().map(|group| (group.shared & cells).len_up_to(2)).sum()
}
