//! Finding a pairing by bipartite matching, and repairing it after a move.
//!
//! Neighbouring lines of a track can share a pair. They start out in *groups* as large as can be,
//! and two cells are matched to each group by augmenting paths. When cells run short, a group is
//! split so that its halves can reach further out. That may miss a pairing, but never invents one.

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

/// Where the search for an augmenting path ended: these groups hold every cell that they share.
struct Crowd<const C: usize> {
    groups: Bits<C>,
    cells: Bits<C>,
}

/// The cells that the groups of a pairing need.
pub struct Needs<const C: usize> {
    /// Those that every pairing of these groups has.
    pub essential: Bits<C>,
    /// The groups can be paired within these, even without any one that is not essential.
    pub used: Bits<C>,
}

/// Groups of the attacker's lines, and the cells that each holds. A method that gives `None` has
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
            } else {
                let group = self.group(line, line);
                (shared, newest) = (group.shared, self.add(group)?);
            }
        }
        Some(())
    }

    /// Gives the groups as many cells as they can get without a split.
    pub fn fill(&mut self) {
        for group in self.wanting.iter() {
            while self.wanting.has(group) && self.augment(group).is_ok() {}
        }
    }

    /// Gives every group its two cells, which makes the matching a pairing.
    pub fn complete(&mut self) -> Option<()> {
        while let Some(group) = self.wanting.lowest() {
            if self.surplus < 0 {
                return None;
            } else if let Err(crowd) = self.augment(group) {
                self.split(&crowd)?;
            }
        }
        Some(())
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

    /// Whether there are cells enough to lose one and still split a group.
    pub const fn has_room_to_adapt(&self) -> bool {
        self.surplus > 2
    }

    /// The cells that are held.
    pub fn cells(&self) -> Bits<C> {
        self.open - self.free
    }

    /// The two cells of each group, once the matching is complete.
    pub fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.formed.iter().filter_map(|group| self.groups[group].held.ends()).map(Into::into)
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
        let removed = groups.iter().map(|group| self.remove(group));
        let lines: Bits<L> =
            removed.flat_map(|old| old.first..=old.last).map(usize::from).collect();
        self.add_lines(lines & self.lines)
    }

    /// Gives `wanting` one more cell.
    #[inline]
    fn augment(&mut self, wanting: usize) -> Result<(), Crowd<C>> {
        let Group { shared, held, .. } = self.groups[wanting];
        let cell = match self.take_free(shared) {
            Some(cell) => cell,
            None => self.make_room(wanting)?,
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
    fn make_room(&mut self, wanting: usize) -> Result<usize, Crowd<C>> {
        let Group { shared: wanted, held, .. } = self.groups[wanting];
        let mut crowd = Crowd { groups: Bits::only(wanting), cells: wanted };
        // The cells by which groups are reached, in order. An earlier group shares each.
        let mut entries = PerBit::<u16, C>::filled(0);
        let (mut unvisited, mut reached) = (wanted - held, 0);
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

    /// Splits the group that best relieves the `crowd`.
    fn split(&mut self, crowd: &Crowd<C>) -> Option<()> {
        if self.surplus < 2 {
            return None;
        }
        // The halves want four cells, so they relieve nothing unless three lie outside the crowd.
        let outside = self.open - crowd.cells;
        let reaching = crowd.groups.filter(|group| (self.span(group) & outside).len_up_to(3) == 3);
        let (mut best, mut best_merit) = (None, 0);
        for group in reaching.iter() {
            let (first, last) = (self.groups[group].first.into(), self.groups[group].last.into());
            let mut before = first;
            for line in (first + 1..last + 1).filter(|&line| self.lines.has(line)) {
                let halves = [self.group(first, before), self.group(line, last)];
                let can_take = |cells: Bits<C>| -> usize {
                    halves.iter().map(|half| (half.shared & cells).len_up_to(2)).sum()
                };
                let relief = can_take(outside);
                let merit = usize::from(relief >= 3) * (4 * relief + can_take(self.free));
                if merit > best_merit {
                    (best, best_merit) = (Some((group, before, line)), merit);
                }
                before = line;
            }
        }
        let (group, before, line) = best?;
        let Group { first, last, .. } = self.remove(group);
        self.add(self.group(first.into(), before))?;
        self.add(self.group(line, last.into())).map(drop)
    }
}

impl<const C: usize, const L: usize> Layout<C, L> {
    /// How many groups `lines` form before any is split.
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
