//! A position as the cells that each side still needs for each of its lines.

use crate::cells::{Cell, Cells};
use crate::geometry::{Geometry, Symmetry};

/// The lines that a side can still complete, each as the empty cells that it needs.
pub type Lines = Vec<Cells>;

/// The lines alone decide who wins. A move on no line, or on a taken cell, is as good as a pass.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The lines of the side that must be kept from winning.
    pub attacker: Lines,
    /// The lines of the side that claims not to lose. There are none once it only blocks.
    pub holder: Lines,
}

impl Position {
    pub fn new(geometry: &Geometry, holder: Cells, attacker: Cells) -> Self {
        let lines = |own: Cells, other: Cells| {
            let live = geometry.lines.iter().filter(|&&line| (line & other).is_empty());
            live.map(|&line| line - own).collect()
        };
        Self { attacker: lines(attacker, holder), holder: lines(holder, attacker) }
    }

    pub fn after_attack(&self, cell: Cell) -> Self {
        Self { attacker: shortened(&self.attacker, cell), holder: blocked(&self.holder, cell) }
    }

    pub fn after_defence(&self, cell: Cell) -> Self {
        Self { attacker: blocked(&self.attacker, cell), holder: shortened(&self.holder, cell) }
    }

    /// From now on the holder only blocks, and its own lines do not count.
    pub fn only_block(&mut self) {
        self.holder.clear();
    }

    /// The holder will answer either cell of `pair` with the other. That stops each line that has
    /// both. For the other lines, both are counted as the attacker's.
    pub fn set_aside(&mut self, pair: Cells) {
        self.attacker.retain(|&line| !pair.is_within(line));
        self.attacker.iter_mut().for_each(|line| *line = *line - pair);
    }

    /// Sorts the lines, and drops any that needs all the cells that another of its side needs.
    pub fn normalise(&mut self) {
        for lines in [&mut self.attacker, &mut self.holder] {
            lines.sort_unstable();
            lines.dedup();
            let all = lines.clone();
            lines.retain(|&line| !all.iter().any(|&other| other.is_within(line) && other != line));
            lines.shrink_to_fit();
        }
    }

    /// The bytes of memory that its lines take.
    pub fn size(&self) -> usize {
        (self.attacker.capacity() + self.holder.capacity()) * size_of::<Cells>()
    }

    /// The cells on any line.
    pub fn live(&self) -> Cells {
        self.attacker.iter().chain(&self.holder).copied().collect()
    }

    /// The cells that lie on every line that `cell` does.
    pub fn dominators(&self, cell: Cell) -> Cells {
        let through = self.attacker.iter().chain(&self.holder).filter(|line| line.has(cell));
        through.copied().reduce(|shared, line| shared & line).unwrap_or(Cells::NONE)
    }

    /// Whether `symmetry` takes each side's lines onto themselves. They must be sorted.
    pub fn has_symmetry(&self, symmetry: &Symmetry) -> bool {
        let keeps = |lines: &Lines| {
            lines.iter().all(|&line| lines.binary_search(&symmetry.image(line)).is_ok())
        };
        keeps(&self.attacker) && keeps(&self.holder)
    }
}

/// The cells that complete one of `lines`.
pub fn threats(lines: &Lines) -> Cells {
    lines.iter().copied().filter(|line| line.len() == 1).collect()
}

fn shortened(lines: &Lines, cell: Cell) -> Lines {
    lines.iter().map(|line| line.without(cell)).collect()
}

fn blocked(lines: &Lines, cell: Cell) -> Lines {
    lines.iter().copied().filter(|line| !line.has(cell)).collect()
}
