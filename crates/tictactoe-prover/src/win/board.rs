//! A position with make and unmake, which keeps count of what each line needs.

use crate::grid::{Cell, Cells, Grid};
use crate::won::Key;

/// The side that is to be proved the winner.
pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

/// A live line on which a side needs two stones.
#[derive(Clone, Copy)]
pub struct Gap {
    pub line: u16,
    cells: [u16; 2],
}

impl Gap {
    pub fn cells(self) -> [Cell; 2] {
        self.cells.map(Cell::from)
    }

    /// The threat that a stone on `cell` would leave here.
    pub fn after(self, cell: Cell) -> Option<Cell> {
        let [first, second] = self.cells();
        (cell == first).then_some(second).or((cell == second).then_some(first))
    }
}

/// The lines that one side has nearly completed.
#[derive(Default)]
struct Prospects {
    gaps: Vec<Gap>,
    /// The cells where it would complete a line. One may be listed twice.
    threats: Vec<Cell>,
}

pub struct Board<'a> {
    pub grid: &'a Grid,
    pub stones: [Cells; 2],
    /// The hash of each side's stones.
    pub keys: [Key; 2],
    k: u8,
    /// For each line and side, k less the side's stones on it.
    needs: Vec<[u8; 2]>,
    /// Each side's prospects after each count of stones, up to the present `ply`.
    prospects: Vec<[Prospects; 2]>,
    ply: usize,
    zobrist: Vec<[Key; 2]>,
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid, stones: [Cells; 2]) -> Self {
        let (k, lines) = (grid.shape.k() as u8, grid.lines.len());
        let at_first = || Prospects {
            gaps: (0..lines as u16)
                .filter(|_| k == 2)
                .map(|at| gap(grid, at, &Cells::NONE))
                .collect(),
            threats: grid.all.iter().filter(|_| k == 1).collect(),
        };
        let mut prospects = vec![[at_first(), at_first()]];
        prospects.resize_with(grid.all.len() + 1, Default::default);
        let key = |n: usize| Key::from(split_mix(2 * n)) << 64 | Key::from(split_mix(2 * n + 1));
        let mut board = Self {
            grid,
            stones: [Cells::NONE; 2],
            keys: [0; 2],
            k,
            needs: vec![[k; 2]; lines],
            prospects,
            ply: 0,
            zobrist: grid.all.iter().map(|cell| [key(2 * cell), key(2 * cell + 1)]).collect(),
        };
        for side in [ATTACKER, DEFENDER] {
            stones[side].iter().for_each(|cell| board.place(side, cell));
        }
        board
    }

    pub fn key(&self) -> Key {
        self.keys[ATTACKER] ^ self.keys[DEFENDER]
    }

    /// The key of the position after the defender's `reply`.
    pub fn key_after(&self, reply: Cell) -> Key {
        self.key() ^ self.zobrist[reply][DEFENDER]
    }

    pub fn empty(&self) -> Cells {
        self.grid.all - self.stones[ATTACKER] - self.stones[DEFENDER]
    }

    pub fn place(&mut self, side: usize, cell: Cell) {
        self.stones[side] = self.stones[side].with(cell);
        self.keys[side] ^= self.zobrist[cell][side];
        self.ply += 1;
        let (before, after) = self.prospects.split_at_mut(self.ply);
        let (before, after) = (&before[self.ply - 1], &mut after[0]);
        for (owner, (before, after)) in before.iter().zip(after.iter_mut()).enumerate() {
            after.threats.clear();
            after.threats.extend(before.threats.iter().filter(|&&threat| threat != cell));
            after.gaps.clear();
            for &gap in &before.gaps {
                match gap.after(cell) {
                    None => after.gaps.push(gap),
                    Some(threat) if owner == side => after.threats.push(threat),
                    Some(_) => {}
                }
            }
        }
        // A live line that needs three stones becomes a gap. Both counts are compared at once.
        let gap_needs = if side == ATTACKER { [3, self.k] } else { [self.k, 3] };
        let all_needs = &mut self.needs[..];
        for &line in &self.grid.through[cell] {
            let needs = &mut all_needs[usize::from(line)];
            if u16::from_ne_bytes(*needs) == u16::from_ne_bytes(gap_needs) {
                after[side].gaps.push(gap(self.grid, line, &self.stones[side]));
            }
            needs[side] -= 1;
        }
    }

    /// Takes back the last stone that was placed.
    pub fn remove(&mut self, side: usize, cell: Cell) {
        self.stones[side] = self.stones[side].without(cell);
        self.keys[side] ^= self.zobrist[cell][side];
        self.ply -= 1;
        let needs = &mut self.needs[..];
        self.grid.through[cell].iter().for_each(|&line| needs[usize::from(line)][side] += 1);
    }

    /// The stones that `side` needs to complete `line`, unless the line is blocked.
    pub fn need(&self, side: usize, line: u16) -> Option<u8> {
        let needs = self.needs[usize::from(line)];
        (needs[1 - side] == self.k).then_some(needs[side])
    }

    /// The gaps of `side`, the newest last.
    pub fn gaps(&self, side: usize) -> &[Gap] {
        &self.prospects[self.ply][side].gaps
    }

    /// The lowest cell where `side` would complete a line.
    pub fn threat(&self, side: usize) -> Option<Cell> {
        self.prospects[self.ply][side].threats.iter().copied().min()
    }

    /// That cell, and the next such if there is one.
    pub fn threats(&self, side: usize) -> Option<(Cell, Option<Cell>)> {
        let (first, all) = (self.threat(side)?, &self.prospects[self.ply][side].threats);
        Some((first, all.iter().copied().filter(|&cell| cell != first).min()))
    }

    /// The cells where `side` would make a threat. In five in a row these are its fours.
    pub fn forcing_moves(&self, side: usize) -> Cells {
        self.gaps(side).iter().flat_map(|gap| gap.cells()).collect()
    }

    /// For each line, the stones that the defender needs to complete it, or 255 if it is blocked.
    pub fn defender_needs(&self) -> impl Iterator<Item = u8> {
        let k = self.k;
        self.needs.iter().map(move |&[attacker, need]| if attacker == k { need } else { 255 })
    }
}

/// The gap of a `line` that has all but two of its cells in `own`.
fn gap(grid: &Grid, line: u16, own: &Cells) -> Gap {
    let mut empty = (grid.lines[usize::from(line)] - *own).iter();
    Gap { line, cells: [(); 2].map(|()| empty.next().unwrap_or_default() as u16) }
}

/// The `n`th output of SplitMix64. Checkpoints hold keys, so this must not change.
fn split_mix(n: usize) -> u64 {
    let z = (n as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}
