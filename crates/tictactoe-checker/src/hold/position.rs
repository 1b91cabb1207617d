//! A position as the cells that each side still needs for each of its lines.

use crate::cells::{Cell, Cells, Set, WIDEST};
use crate::geometry::{Geometry, Symmetry};

/// The lines that a side can still complete, each as the empty cells that it needs.
pub type Lines<const W: usize> = Vec<Set<W>>;

/// The lines alone decide who wins. A move on no line, or on a taken cell, is as good as a pass.
///
/// A line takes `W` words. A small board is far quicker to check with few.
#[derive(Clone)]
pub struct Position<const W: usize = WIDEST> {
    /// The lines of the side that must be kept from winning.
    pub attacker: Lines<W>,
    /// The lines of the side that claims not to lose. There are none once it only blocks.
    pub holder: Lines<W>,
}

impl<const W: usize> Position<W> {
    pub fn new(geometry: &Geometry, holder: Cells, attacker: Cells) -> Self {
        let lines = |own: Cells, other: Cells| {
            let live = geometry.lines.iter().filter(|&&line| (line & other).is_empty());
            live.map(|&line| (line - own).resized()).collect()
        };
        Self { attacker: lines(attacker, holder), holder: lines(holder, attacker) }
    }

    pub fn attack(&mut self, cell: Cell) {
        mark(&mut self.attacker, &mut self.holder, cell);
    }

    pub fn defend(&mut self, cell: Cell) {
        mark(&mut self.holder, &mut self.attacker, cell);
    }

    /// From now on the holder only blocks, and its own lines do not count.
    pub fn only_block(&mut self) {
        self.holder.clear();
    }

    /// The holder will answer either cell of each pair with the other. That stops each line that
    /// needs both. For the other lines, both are counted as the attacker's. It gives their cells.
    pub fn set_aside(&mut self, pairs: &[[Cell; 2]]) -> Cells {
        let (mut paired, mut firsts, mut partner) = (Set::NONE, Set::NONE, [0; Cells::ROOM]);
        for &[first, second] in pairs {
            // No line still needs a cell of an earlier pair, so a pair with such a cell stops none.
            if !paired.has(first) && !paired.has(second) {
                (firsts, partner[first]) = (firsts.with(first), second as u16);
            }
            paired = paired.with(first).with(second);
        }
        self.attacker
            .retain(|&line| !(line & firsts).iter().any(|at| line.has(partner[at].into())));
        self.attacker.iter_mut().for_each(|line| *line = *line - paired);
        paired.resized()
    }

    /// Sorts the lines, and drops any that needs all the cells that another of its side needs.
    pub fn normalise(&mut self) {
        for lines in [&mut self.attacker, &mut self.holder] {
            // A line sorts after those that lie within it.
            lines.sort_unstable();
            let mut kept: Lines<W> = Vec::with_capacity(lines.len());
            for &line in &*lines {
                if !kept.iter().any(|shorter| shorter.is_within(line)) {
                    kept.push(line);
                }
            }
            *lines = kept;
        }
    }

    /// The bytes of memory that its lines take.
    pub fn size(&self) -> usize {
        (self.attacker.capacity() + self.holder.capacity()) * size_of::<Set<W>>()
    }

    /// The whole position in few bytes: the count of the attacker's lines, then each line's words
    /// as far as a board of `cell_count` cells has any.
    pub fn packed(&self, cell_count: usize) -> Box<[u64]> {
        let mut words = vec![self.attacker.len() as u64];
        for line in self.attacker.iter().chain(&self.holder) {
            words.extend(&line.words()[..cell_count.div_ceil(64)]);
        }
        words.into()
    }

    /// The cells on any line.
    pub fn live(&self) -> Cells {
        self.attacker.iter().chain(&self.holder).copied().collect::<Set<W>>().resized()
    }

    /// The cells that lie on every line that `cell` does.
    pub fn dominators(&self, cell: Cell) -> Cells {
        let through = self.attacker.iter().chain(&self.holder).filter(|line| line.has(cell));
        through.copied().reduce(|shared, line| shared & line).map_or(Cells::NONE, Set::resized)
    }

    /// Whether `symmetry` takes each side's lines onto themselves. They must be sorted.
    pub fn has_symmetry(&self, symmetry: &Symmetry) -> bool {
        let keeps = |lines: &Lines<W>| {
            lines.iter().all(|&line| lines.binary_search(&symmetry.image(line)).is_ok())
        };
        keeps(&self.attacker) && keeps(&self.holder)
    }
}

/// The cells that complete one of `lines`.
pub fn threats<const W: usize>(lines: &Lines<W>) -> Cells {
    lines.iter().filter(|line| line.len() == 1).map(|line| line.resized::<WIDEST>()).collect()
}

/// A stone on `cell` shortens its side's `own` lines, and blocks the `other` side's.
fn mark<const W: usize>(own: &mut Lines<W>, other: &mut Lines<W>, cell: Cell) {
    own.iter_mut().for_each(|line| line.remove(cell));
    other.retain(|line| !line.has(cell));
}
