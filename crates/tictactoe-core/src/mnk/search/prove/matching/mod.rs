//! Finding a pairing by bipartite matching, and repairing it after a move.
//!
//! Neighbouring lines of a track can share a pair. They start out in *groups* as large as can be,
//! and two cells are matched to each group by augmenting paths. When cells run short, the groups
//! change: one is split so that its halves can reach further out, two are joined again, or the *cut*
//! between two is shifted. That may miss a pairing, but never invents one.

mod augment;
mod regroup;

pub use augment::Needs;

use super::tuning::Tuning;
use crate::mnk::search::position::{Bits, Layout, PerBit};

/// A matching is given up if its groups want this many more cells than there are. A move of the
/// defender's seldom makes up for so many, since it strikes out about one group in each direction.
const MOST_LACKING: isize = 8;

/// Consecutive lines of one track.
#[derive(Clone, Copy)]
struct Group<const C: usize> {
    first: u16,
    last: u16,
    /// The open cells that all its lines share.
    shared: Bits<C>,
    /// Those of them that it holds so far.
    held: Bits<C>,
}

/// Groups of the attacker's lines, and the cells that each holds. A public method that fails has
/// found no way on, and leaves the matching of no more use.
#[derive(Clone)]
pub struct Matching<'a, const C: usize, const L: usize> {
    layout: &'a Layout<C, L>,
    lines: Bits<L>,
    open: Bits<C>,
    /// The open cells that no group holds, and those that are to be left so if possible.
    free: Bits<C>,
    spare: Bits<C>,
    groups: PerBit<Group<C>, C>,
    /// The places in `groups` that are in use, and those whose group holds fewer than two cells.
    formed: Bits<C>,
    wanting: Bits<C>,
    /// The group of each cell that is held.
    holder: PerBit<u16, C>,
    /// For a line that is the first or the last of a group, that group.
    ending_at: PerBit<u16, L>,
    /// The count of open cells, less two for each group.
    surplus: isize,
}

impl<'a, const C: usize, const L: usize> Matching<'a, C, L> {
    /// A matching with no groups yet.
    pub fn new(layout: &'a Layout<C, L>, open: Bits<C>, spare: Bits<C>) -> Self {
        let blank = Group { first: 0, last: 0, shared: Bits::NONE, held: Bits::NONE };
        Self {
            layout,
            lines: Bits::NONE,
            open,
            free: open,
            spare,
            groups: PerBit::filled(blank),
            formed: Bits::NONE,
            wanting: Bits::NONE,
            holder: PerBit::filled(0),
            ending_at: PerBit::filled(0),
            surplus: open.len() as isize,
        }
    }

    /// Puts `lines` into new groups, which hold nothing.
    pub fn add_lines(&mut self, lines: Bits<L>) -> Option<()> {
        self.lines |= lines;
        let (mut shared, mut newest) = (Bits::NONE, 0);
        for line in lines.iter() {
            shared &= self.layout.cells[line];
            if shared.len_up_to(2) == 2 {
                let group = &mut self.groups[newest];
                (group.last, group.shared) = (line as u16, shared);
                self.ending_at[line] = newest as u16;
            } else {
                let group = self.group(line, line);
                (shared, newest) = (group.shared, self.add(group)?);
            }
        }
        Some(())
    }

    /// How many more cells the groups want than they hold.
    pub(super) fn lacking(&self) -> usize {
        self.free.len().saturating_add_signed(-self.surplus)
    }

    /// Tries to [complete](Self::complete) a [filled](Self::fill) matching, if it has enough surplus
    /// for what it lacks, and says whether it did.
    pub fn complete_if_likely(&mut self) -> bool {
        let enough = Tuning::of(self.layout.k).surplus_to_try * self.lacking() as isize;
        self.surplus >= enough && self.complete().is_ok()
    }

    /// The defender marks `cell`, which strikes out the lines through it.
    pub fn defend(&mut self, cell: usize) -> Option<()> {
        self.lines -= self.layout.through[cell];
        self.close(cell);
        self.regroup(self.formed.filter(|group| self.span(group).has(cell)))
    }

    /// The attacker marks `cell`, so no pair can have it.
    pub fn attack(&mut self, cell: usize) -> Option<()> {
        self.close(cell);
        let sharing = self.formed.filter(|group| self.groups[group].shared.has(cell));
        self.wanting |= sharing.filter(|group| self.groups[group].held.has(cell));
        for group in sharing.iter() {
            let Group { shared, held, .. } = &mut self.groups[group];
            (*shared, *held) = (shared.without(cell), held.without(cell));
        }
        self.regroup(sharing.filter(|group| self.groups[group].shared.len_up_to(2) < 2))
    }

    /// Takes back the attack on `cell`. The groups stay as they are, so the cell is free.
    pub fn take_back(&mut self, cell: usize) {
        self.surplus += 1;
        (self.open, self.free) = (self.open.with(cell), self.free.with(cell));
        for group in self.formed.iter() {
            let Group { first, last, .. } = self.groups[group];
            self.groups[group].shared = self.group(first.into(), last.into()).shared;
        }
    }

    /// Whether there are cells enough to lose one and still split a group.
    pub(super) const fn has_room_to_adapt(&self) -> bool {
        self.surplus > 2
    }

    /// The cells that are held.
    pub fn cells(&self) -> Bits<C> {
        self.open - self.free
    }

    /// The two cells of each group, once the matching is complete.
    #[cfg(any(test, feature = "prover"))]
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.formed.iter().filter_map(|group| self.groups[group].held.ends()).map(Into::into)
    }

    fn group(&self, first: usize, last: usize) -> Group<C> {
        let shared = self.layout.cells[first] & self.layout.cells[last] & self.open;
        Group { first: first as u16, last: last as u16, shared, held: Bits::NONE }
    }

    /// The cells on any line of `group`.
    fn span(&self, group: usize) -> Bits<C> {
        let Group { first, last, .. } = self.groups[group];
        self.layout.cells[first.into()] | self.layout.cells[last.into()]
    }

    /// Gives the new group's place.
    fn add(&mut self, group: Group<C>) -> Option<usize> {
        self.surplus -= 2;
        let place = (Bits::ALL - self.formed).lowest().filter(|_| self.surplus >= -MOST_LACKING)?;
        self.groups[place] = group;
        self.ending_at[group.first.into()] = place as u16;
        self.ending_at[group.last.into()] = place as u16;
        (self.formed, self.wanting) = (self.formed.with(place), self.wanting.with(place));
        Some(place)
    }

    fn remove(&mut self, group: usize) -> Group<C> {
        self.surplus += 2;
        self.free |= self.groups[group].held & self.open;
        (self.formed, self.wanting) = (self.formed.without(group), self.wanting.without(group));
        self.groups[group]
    }

    fn close(&mut self, cell: usize) {
        self.surplus -= 1;
        (self.open, self.free) = (self.open.without(cell), self.free.without(cell));
    }

    /// Breaks up `groups`, and groups their live lines afresh.
    fn regroup(&mut self, groups: Bits<C>) -> Option<()> {
        let mut lines = Bits::NONE;
        for group in groups.iter() {
            let Group { first, last, .. } = self.remove(group);
            lines |= Bits::below(usize::from(last) + 1) - Bits::below(first.into());
        }
        self.add_lines(lines & self.lines)
    }
}

impl<const C: usize, const L: usize> Layout<C, L> {
    /// How many groups [`Matching::add_lines`] would put `lines` into.
    pub fn count_groups(&self, lines: Bits<L>, open: Bits<C>) -> usize {
        let (mut shared, mut groups) = (Bits::NONE, 0);
        for needs in self.needs(lines, open) {
            let is_new = (shared & needs).len_up_to(2) < 2;
            shared = if is_new { needs } else { shared & needs };
            groups += usize::from(is_new);
        }
        groups
    }
}
