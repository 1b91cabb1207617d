//! The solver's board: every row, column and diagonal as a bit mask, with its live
//! [spans](crate::gomoku::strip) kept up to date.

use crate::Mark;
use crate::gomoku::rules::Five;
use crate::gomoku::stones::{Stones, bits};
use crate::gomoku::strip::{Spans, Strip};
use crate::gomoku::{Board, Cell, CellSet};
use crate::search::Key;

const SIDE: usize = *Board::SIDES.end();
/// Where the columns, the falling diagonals and the rising ones start. The rows come first.
const COLUMNS: usize = SIDE;
const FALLING: usize = 2 * SIDE;
const RISING: usize = 4 * SIDE - 1;
const LINES: usize = 6 * SIDE - 2;

/// A number for each cell, by row and column.
pub(in crate::gomoku) type Weights = [[u16; SIDE]; SIDE];

pub(in crate::gomoku) struct Lines {
    pub(super) stones: Stones,
    pub(super) turn: Mark,
    /// The Zobrist hash of the stones and the turn.
    pub(super) hash: u128,
    pub(super) empty_count: usize,
    own: [[u32; LINES]; 2],
    empty: [u32; LINES],
    spans: [[Spans; LINES]; 2],
    /// For each side, the lines with a live span of two, of three and of four stones.
    busy: [[u128; 3]; 2],
}

impl Lines {
    pub(in crate::gomoku) fn new(board: &Board) -> Self {
        let empty_cells = board.stones.empty_cells();
        let mut lines = Self {
            stones: board.stones,
            turn: board.turn(),
            hash: 0,
            empty_count: empty_cells.len(),
            own: [[0; LINES]; 2],
            empty: [0; LINES],
            spans: [[[0; 6]; LINES]; 2],
            busy: [[0; 3]; 2],
        };
        let [x, o] = &mut lines.own;
        let sets = [board.cells_of(Mark::X), board.cells_of(Mark::O), empty_cells];
        for (masks, cells) in [x, o, &mut lines.empty].into_iter().zip(sets) {
            cells.iter().flat_map(places).for_each(|(line, bit)| masks[line] |= 1 << bit);
        }
        (0..LINES).for_each(|line| lines.count_spans(line));
        lines
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.toggle(cell);
        self.empty_count -= 1;
        self.pass();
    }

    pub(super) fn undo(&mut self, cell: Cell) {
        self.pass();
        self.empty_count += 1;
        self.toggle(cell);
    }

    pub(super) fn pass(&mut self) {
        self.turn = self.turn.opponent();
        self.hash ^= const { zobrist(0) };
    }

    /// Whether the side to move may play on the empty `cell`.
    #[inline]
    pub(super) fn is_legal(&self, cell: Cell) -> bool {
        self.stones.forbids(self.turn, cell).is_none()
    }

    /// Whether the side to move may play on `cell`, which may be taken or off the board.
    #[cfg(feature = "prover")]
    pub(super) fn can_play(&self, cell: Cell) -> bool {
        self.stones.contains(cell) && self.stones.get(cell).is_none() && self.is_legal(cell)
    }

    /// What a stone of `mark` on `cell` adds to the hash.
    #[inline]
    pub(super) const fn hash_of(mark: Mark, cell: Cell) -> u128 {
        zobrist(1 + 2 * (cell.row() * SIDE + cell.column()) as u64 + mark as u64)
    }

    pub(super) fn can_move(&self) -> bool {
        let is_free = !self.stones.rules.restricts(self.turn);
        self.empty_count > 0
            && (is_free || self.stones.empty_cells().iter().any(|cell| self.is_legal(cell)))
    }

    /// Whether `mark` has a live span with exactly this many stones, from 2 to 4.
    #[inline]
    pub(super) fn has_span(&self, mark: Mark, stones: usize) -> bool {
        self.busy[mark as usize][stones - 2] != 0
    }

    /// Whether `mark` has a live span that `moves` more stones would fill.
    #[inline]
    pub(super) fn can_fill_a_span(&self, mark: Mark, moves: usize) -> bool {
        let has = |stones: usize| match stones {
            2.. => self.has_span(mark, stones),
            _ => self.spans[mark as usize].iter().any(|spans| spans[stones] != 0),
        };
        (5_usize.saturating_sub(moves)..5).rev().any(has)
    }

    /// The empty cells of the live spans of `mark` that hold this many stones, from 2 to 4.
    #[inline]
    pub(super) fn gaps(&self, mark: Mark, stones: usize) -> CellSet {
        self.gaps_and_crossings(mark, stones).0
    }

    /// The [`gaps`](Self::gaps), and those of them that lie in more than one such span.
    #[inline]
    pub(super) fn gaps_and_crossings(&self, mark: Mark, stones: usize) -> (CellSet, CellSet) {
        let (mut gaps, mut crossings) = (CellSet::EMPTY, CellSet::EMPTY);
        self.for_each_span(mark, stones, |line, span| {
            for cell in bits(0b1_1111 << span & self.empty[line]).map(|bit| cell_at(line, bit)) {
                crossings.0[cell.row()] |= gaps.0[cell.row()] & 1 << cell.column();
                gaps.0[cell.row()] |= 1 << cell.column();
            }
        });
        (gaps, crossings)
    }

    /// The cells where an opposing stone would bear on a four of `mark`: its gap, and in caro the
    /// cell beyond each end.
    pub(super) fn cells_against_fours(&self, mark: Mark) -> CellSet {
        let is_caro = self.stones.rules.five(mark) == Five::ExactAndOpen;
        let reach: u32 = if is_caro { 0b111_1111 } else { 0b011_1110 };
        let mut cells = CellSet::EMPTY;
        self.for_each_span(mark, 4, |line, span| {
            for cell in bits(reach << span >> 1 & self.empty[line]).map(|bit| cell_at(line, bit)) {
                cells.0[cell.row()] |= 1 << cell.column();
            }
        });
        cells
    }

    /// The legal moves after which the opponent, who has a four now, has none. If it has no four,
    /// there are none.
    pub(super) fn blocks(&mut self) -> CellSet {
        let opponent = self.turn.opponent();
        let mut blocks = self.cells_against_fours(opponent);
        let is_caro = self.stones.rules.five(opponent) == Five::ExactAndOpen;
        if !is_caro && blocks.len() > 1 {
            return CellSet::EMPTY;
        }
        for cell in blocks {
            let mut stops_all = true;
            if is_caro {
                self.toggle(cell);
                stops_all = !self.has_span(opponent, 4);
                self.toggle(cell);
            }
            if !stops_all || !self.is_legal(cell) {
                blocks = blocks - cell.into();
            }
        }
        blocks
    }

    /// Adds to each empty cell `worth[n]` for each live span of `mark` through it with `n` stones.
    pub(super) fn weigh(&self, mark: Mark, worth: [u16; 5], weights: &mut Weights) {
        for (stones, worth) in worth.into_iter().enumerate().filter(|&(_, worth)| worth > 0) {
            self.for_each_span(mark, stones, |line, span| {
                for cell in bits(0b1_1111 << span & self.empty[line]).map(|bit| cell_at(line, bit))
                {
                    weights[cell.row()][cell.column()] += worth;
                }
            });
        }
    }

    /// Visits the line and the first bit of each live span of `mark` with this many stones.
    #[inline]
    fn for_each_span(&self, mark: Mark, stones: usize, mut visit: impl FnMut(usize, u32)) {
        let busy = stones.checked_sub(2).map(|index| self.busy[mark as usize][index]);
        let mut lines = busy.unwrap_or((1 << LINES) - 1);
        while lines != 0 {
            let line = lines.trailing_zeros() as usize;
            lines &= lines - 1;
            bits(self.spans[mark as usize][line][stones]).for_each(|span| visit(line, span));
        }
    }

    /// Adds or removes a stone of the side to move.
    #[inline]
    fn toggle(&mut self, cell: Cell) {
        let mark = self.turn as usize;
        self.stones.toggle(self.turn, cell);
        self.hash ^= Self::hash_of(self.turn, cell);
        for (line, bit) in places(cell) {
            self.own[mark][line] ^= 1 << bit;
            self.empty[line] ^= 1 << bit;
            self.count_spans(line);
        }
    }

    #[inline]
    fn count_spans(&mut self, line: usize) {
        for mark in [Mark::X, Mark::O] {
            let (own, opposing) =
                (self.own[mark as usize][line], self.own[1 - mark as usize][line]);
            let strip = Strip { own, opposing, empty: self.empty[line] };
            let spans = strip.spans(self.stones.rules.five(mark));
            self.spans[mark as usize][line] = spans;
            let bit = 1 << line;
            for (busy, &spans) in self.busy[mark as usize].iter_mut().zip(&spans[2..]) {
                *busy = if spans != 0 { *busy | bit } else { *busy & !bit };
            }
        }
    }
}

/// The cells in falling order of weight. Only the heavy few are sorted, since most weigh nothing.
pub(in crate::gomoku) fn heaviest_first(
    cells: CellSet,
    weights: &Weights,
) -> impl Iterator<Item = Cell> {
    let weight = |cell: Cell| weights[cell.row()][cell.column()];
    let mut heavy = cells.filter(|cell| weight(cell) > 0);
    let light = cells - heavy;
    let sorted = core::iter::from_fn(move || {
        let next = heavy.iter().max_by_key(|&cell| weight(cell))?;
        heavy.0[next.row()] ^= 1 << next.column();
        Some(next)
    });
    sorted.chain(light)
}

/// The four lines through `cell`, each with the cell's bit in it.
#[inline]
fn places(cell: Cell) -> [(usize, usize); 4] {
    let (column, row) = (cell.column(), cell.row());
    let (falling, rising) = (FALLING + SIDE - 1 + column - row, RISING + column + row);
    [(row, column), (COLUMNS + column, row), (falling, row), (rising, row)]
}

#[inline]
const fn cell_at(line: usize, bit: u32) -> Cell {
    let bit = bit as usize;
    match line {
        ..COLUMNS => Cell::at(bit, line),
        COLUMNS..FALLING => Cell::at(line - COLUMNS, bit),
        FALLING..RISING => Cell::at(line + bit - FALLING - (SIDE - 1), bit),
        _ => Cell::at(line - RISING - bit, bit),
    }
}

/// The key in a table of the position with this hash.
#[inline]
pub(super) const fn key_of(hash: u128) -> Key {
    [hash as u64, (hash >> 64) as u64]
}

/// Two outputs of SplitMix64.
#[inline]
const fn zobrist(index: u64) -> u128 {
    const fn mix(step: u64) -> u128 {
        let state = step.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let state = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let state = (state ^ state >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        (state ^ state >> 31) as u128
    }
    mix(2 * index + 1) << 64 | mix(2 * index + 2)
}
