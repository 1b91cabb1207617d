//! A position with make and unmake, which keeps count of what each line needs.

use crate::grid::{Cell, Cells, Grid};
use crate::won::Key;

/// The side that is to be proved the winner.
pub const ATTACKER: usize = 0;
pub const DEFENDER: usize = 1;

pub struct Board<'a> {
    pub grid: &'a Grid,
    pub stones: [Cells; 2],
    /// The hash of each side's stones.
    pub keys: [Key; 2],
    k: u8,
    /// For each side and line, k less the side's stones on it.
    needs: [Vec<u8>; 2],
    /// For each side, a stack of the lines that were live when they came to need only two stones.
    short: [Vec<u16>; 2],
    zobrist: Vec<[Key; 2]>,
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid, stones: [Cells; 2]) -> Self {
        let (k, lines) = (grid.shape.k() as u8, grid.lines.len());
        let short: Vec<_> = (0..lines as u16).filter(|_| k <= 2).collect();
        let key = |n: usize| Key::from(split_mix(2 * n)) << 64 | Key::from(split_mix(2 * n + 1));
        let mut board = Self {
            grid,
            stones: [Cells::NONE; 2],
            keys: [0; 2],
            k,
            needs: [vec![k; lines], vec![k; lines]],
            short: [short.clone(), short],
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
        let [own, other] = sides(&mut self.needs, side);
        for &line in &self.grid.through[cell] {
            own[usize::from(line)] -= 1;
            if own[usize::from(line)] == 2 && other[usize::from(line)] == self.k {
                self.short[side].push(line);
            }
        }
    }

    /// Takes back the last stone that was placed.
    pub fn remove(&mut self, side: usize, cell: Cell) {
        self.stones[side] = self.stones[side].without(cell);
        self.keys[side] ^= self.zobrist[cell][side];
        let [own, other] = sides(&mut self.needs, side);
        for &line in &self.grid.through[cell] {
            if own[usize::from(line)] == 2 && other[usize::from(line)] == self.k {
                self.short[side].pop();
            }
            own[usize::from(line)] += 1;
        }
    }

    /// The stones that `side` needs to complete `line`, unless the line is blocked.
    pub fn need(&self, side: usize, line: u16) -> Option<u8> {
        let line = usize::from(line);
        (self.needs[1 - side][line] == self.k).then_some(self.needs[side][line])
    }

    /// The empty cells of each live line on which `side` needs `need` stones, which is 1 or 2.
    pub fn gaps(&self, side: usize, need: u8) -> impl Iterator<Item = Cells> {
        let lines = self.short[side].iter().filter(move |&&at| self.need(side, at) == Some(need));
        lines.map(move |&line| self.grid.lines[usize::from(line)] - self.stones[side])
    }

    /// The cells where `side` would complete a line.
    pub fn threats(&self, side: usize) -> Cells {
        self.gaps(side, 1).collect()
    }

    /// The cells where `side` would make a threat. In five in a row these are its fours.
    pub fn forcing_moves(&self, side: usize) -> Cells {
        self.gaps(side, 2).collect()
    }

    /// For each line, the stones that the defender needs to complete it, or 255 if it is blocked.
    pub fn defender_needs(&self) -> impl Iterator<Item = u8> {
        let (k, [attacker, defender]) = (self.k, &self.needs);
        defender
            .iter()
            .zip(attacker)
            .map(move |(&need, &other)| if other == k { need } else { 255 })
    }
}

fn sides(needs: &mut [Vec<u8>; 2], side: usize) -> [&mut [u8]; 2] {
    let [first, second] = needs;
    if side == 0 { [first, second] } else { [second, first] }
}

/// The `n`th output of SplitMix64. Checkpoints hold keys, so this must not change.
fn split_mix(n: usize) -> u64 {
    let z = (n as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}
