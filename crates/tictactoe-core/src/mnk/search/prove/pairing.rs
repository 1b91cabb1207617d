//! Pairings: two cells of its own for each of the attacker's lines.
//!
//! The defender answers a mark on one cell of a pair with the other, so no line is ever completed.
//! Neighbouring lines of a track can share a pair. They start out in *groups* as large as can be,
//! and cells are matched to groups by augmenting paths. When cells run short, a group is split so
//! that its halves can reach further out. That may miss a pairing, but never invents one.

use crate::mnk::search::position::{Bits, Layout, PerBit};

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

struct Matching<'a, const C: usize, const L: usize> {
    layout: &'a Layout<C, L>,
    lines: Bits<L>,
    open: Bits<C>,
    groups: PerBit<Group<C>, C>,
    group_count: usize,
    holder: PerBit<u16, C>,
    free: Bits<C>,
    spare: Bits<C>,
}

impl<const C: usize, const L: usize> Layout<C, L> {
    /// The cells of a pairing for `lines`, if one is found. It tries to leave `spare` unused.
    pub fn pairing(&self, lines: Bits<L>, open: Bits<C>, spare: Bits<C>) -> Option<Bits<C>> {
        self.pairs(lines, open, spare, |_| ())
    }

    /// Like [`pairing`](Self::pairing), and also gives each of its pairs to `pair`.
    #[inline(never)]
    pub fn pairs(
        &self,
        lines: Bits<L>,
        open: Bits<C>,
        spare: Bits<C>,
        pair: impl FnMut([usize; 2]),
    ) -> Option<Bits<C>> {
        let blank = Group { first: 0, last: 0, shared: Bits::NONE, held: Bits::NONE };
        let mut matching = Matching {
            layout: self,
            lines,
            open,
            groups: PerBit::filled(blank),
            group_count: 0,
            holder: PerBit::filled(0),
            free: open,
            spare,
        };
        matching.form_groups()?;
        matching.complete()?;
        let pairs =
            (0..matching.group_count).filter_map(|group| matching.groups[group].held.ends());
        pairs.map(<[usize; 2]>::from).for_each(pair);
        Some(open - matching.free)
    }
}

impl<const C: usize, const L: usize> Matching<'_, C, L> {
    fn form_groups(&mut self) -> Option<()> {
        let mut shared = Bits::NONE;
        for line in self.lines.iter() {
            shared &= self.layout.cells[line];
            if shared.len_up_to(2) == 2 {
                let group = &mut self.groups[self.group_count - 1];
                (group.last, group.shared) = (line as u16, shared);
            } else {
                shared = self.add(self.group(line, line))?;
            }
        }
        Some(())
    }

    fn group(&self, first: usize, last: usize) -> Group<C> {
        let shared = self.layout.cells[first] & self.layout.cells[last] & self.open;
        Group { first: first as u16, last: last as u16, shared, held: Bits::NONE }
    }

    /// Adds a group and gives its cells, unless no board has a pair for so many.
    fn add(&mut self, group: Group<C>) -> Option<Bits<C>> {
        (self.group_count < 32 * C).then(|| {
            self.groups[self.group_count] = group;
            self.group_count += 1;
            group.shared
        })
    }

    fn complete(&mut self) -> Option<()> {
        let mut next = 0;
        while next < self.group_count {
            let mut crowded = Bits::NONE;
            if self.groups[next].held.len_up_to(2) == 2 {
                next += 1;
            } else if !self.augment(next, &mut crowded) {
                next = next.min(self.split(next, crowded)?);
            }
        }
        Some(())
    }

    /// Gives `group` one more cell, moving others along if need be. `tried` gathers the cells met.
    fn augment(&mut self, group: usize, tried: &mut Bits<C>) -> bool {
        let Group { shared, held, .. } = self.groups[group];
        let free = shared & self.free;
        let cell = if let Some(cell) = (free - self.spare).lowest().or(free.lowest()) {
            self.free = self.free.without(cell);
            cell
        } else {
            let others = shared - held - *tried;
            *tried |= shared;
            let mut yields = |&cell: &usize| self.augment(self.holder[cell].into(), tried);
            let Some(cell) = others.iter().find(&mut yields) else { return false };
            let holder = &mut self.groups[self.holder[cell].into()];
            holder.held = holder.held.without(cell);
            cell
        };
        self.groups[group].held = self.groups[group].held.with(cell);
        self.holder[cell] = group as u16;
        true
    }

    /// Splits the group that best relieves the `crowded` cells, and says which that was.
    fn split(&mut self, starved: usize, crowded: Bits<C>) -> Option<usize> {
        let holders: Bits<C> = crowded.iter().map(|cell| usize::from(self.holder[cell])).collect();
        let mut best = (0, None);
        for index in holders.with(starved).iter() {
            let (first, last) = (self.groups[index].first.into(), self.groups[index].last.into());
            let mut before = first;
            for line in (first + 1..=last).filter(|&line| self.lines.has(line)) {
                let halves = [self.group(first, before), self.group(line, last)];
                let can_take = |cells: Bits<C>| -> usize {
                    halves.iter().map(|half| (half.shared & cells).len_up_to(2)).sum()
                };
                // The halves want four cells, so they relieve nothing unless three lie outside.
                let outside = can_take(Bits::ALL - crowded);
                let merit = 4 * outside + can_take(self.free);
                if outside >= 3 && merit > best.0 {
                    best = (merit, Some((index, halves)));
                }
                before = line;
            }
        }
        let (index, [head, tail]) = best.1?;
        self.free |= self.groups[index].held;
        self.groups[index] = head;
        self.add(tail).map(|_| index)
    }
}
