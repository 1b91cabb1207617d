//! Make and unmake, with patterns, threats and the Zobrist hash kept up to date.

use std::ops::Range;

use tictactoe_core::Mark;
use tictactoe_core::gomoku::{Board, Rules};

use super::pattern::Pattern;
use super::point::{Grid, POINTS, Point, STEPS};
use super::tables::Tables;
use super::threat::{self, Threats};
use super::{bits, shape};

/// The most cells whose patterns one stone changes: five each way on four lines.
const NEIGHBOURS: usize = 40;
/// A mask for the threats of an empty cell. Other points have 0, and so no threats.
const EMPTY: u8 = 0xff;

/// A position. It does not notice a five: the search stops one move before.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) tables: &'static Tables,
    rules: Rules,
    side: usize,
    turn: Mark,
    hash: u64,
    empty_cells: usize,
    /// The stones of X and of O, as a mask of columns for each row.
    pub(super) rows: [[u32; 20]; 2],
    vacancy: Grid<u8>,
    pub(super) keys: Grid<[u32; 4]>,
    /// Four bits for each line: X's patterns in the low half, and O's in the high half.
    pub(super) patterns: Grid<u32>,
    threats: [Grid<Threats>; 2],
    /// The union of each side's threats.
    all_threats: [Threats; 2],
    /// The points from the first row to the last, rounded out to whole blocks of 32.
    span: Range<usize>,
    moves: Vec<Point>,
    /// An entry for each of `moves`, and spare ones beyond.
    undo: Vec<Undo>,
}

/// What a move overwrote.
#[derive(Clone, Debug)]
struct Undo {
    patterns: [u32; NEIGHBOURS],
    threats: [[Threats; 2]; NEIGHBOURS],
    own_threats: [Threats; 2],
    all_threats: [Threats; 2],
}

impl Undo {
    const BLANK: Self = Self {
        patterns: [0; NEIGHBOURS],
        threats: [[0; 2]; NEIGHBOURS],
        own_threats: [0; 2],
        all_threats: [0; 2],
    };
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let (rules, side) = (board.rules(), board.side());
        let (first, last) = (Point::new(0, 0).index(), Point::new(side - 1, side - 1).index());
        let mut position = Self {
            tables: Tables::of(rules),
            rules,
            side,
            turn: Mark::X,
            hash: scramble((1 + rules as u64) << 32 | (side as u64) << 16),
            empty_cells: side * side,
            rows: [[0; 20]; 2],
            vacancy: Grid::filled(0),
            keys: Grid::filled([0; 4]),
            patterns: Grid::filled(0),
            threats: [Grid::filled(0), Grid::filled(0)],
            all_threats: [0; 2],
            span: first / 32 * 32..(last + 1).next_multiple_of(32),
            moves: Vec::new(),
            undo: Vec::new(),
        };
        position.lay_out_empty_board();
        for mark in [Mark::X, Mark::O] {
            for cell in board.cells_of(mark) {
                position.set_turn(mark);
                position.play(cell.into());
                position.moves.clear();
            }
        }
        position.set_turn(board.turn());
        position
    }

    fn lay_out_empty_board(&mut self) {
        let side = self.side;
        for (left, up) in (0..side * side).map(|index| (index % side, index / side)) {
            let (point, right, down) = (Point::new(left, up), side - 1 - left, side - 1 - up);
            let keys = [
                shape::empty_key(left, right),
                shape::empty_key(up, down),
                shape::empty_key(left.min(up), right.min(down)),
                shape::empty_key(right.min(up), left.min(down)),
            ];
            self.vacancy[point] = EMPTY;
            self.keys[point] = keys;
            self.patterns[point] = (0..4).map(|d| self.tables.patterns(keys[d]) << (4 * d)).sum();
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn side(&self) -> usize {
        self.side
    }

    #[inline(always)]
    pub fn turn(&self) -> Mark {
        self.turn
    }

    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// The hash that a move on `point` would give.
    #[inline(always)]
    pub fn hash_after(&self, point: Point) -> u64 {
        self.hash ^ TURN_HASH ^ scramble((2 * point.index() + self.turn as usize + 1) as u64)
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.empty_cells == 0
    }

    #[inline(always)]
    pub fn is_empty(&self, point: Point) -> bool {
        self.vacancy[point] == EMPTY
    }

    /// The moves since [`new`](Self::new), with [`Point::NONE`] for a pass.
    #[cfg(any(test, feature = "training"))]
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The last move and the one before it, or [`Point::NONE`] where there is none.
    #[inline(always)]
    pub fn last_moves(&self) -> [Point; 2] {
        let mut moves = self.moves.iter().rev().copied();
        [moves.next().unwrap_or_default(), moves.next().unwrap_or_default()]
    }

    /// The shapes of the four lines through `point`.
    #[inline(always)]
    pub fn shapes(&self, point: Point) -> [usize; 4] {
        let [a, b, c, d] = self.keys[point];
        let shape = |key: u32| key as usize % shape::SHAPE_SPAN;
        [shape(a), shape(b), shape(c), shape(d)]
    }

    /// What a stone of `mark` on the empty `point` would make along each line.
    #[inline(always)]
    pub fn patterns(&self, mark: Mark, point: Point) -> [Pattern; 4] {
        threat::unpack(self.patterns[point] >> (16 * mark as u32))
    }

    /// What a stone of `mark` on `point` would make. A point that is not empty has no threats.
    #[inline(always)]
    pub fn threats(&self, mark: Mark, point: Point) -> Threats {
        self.threats[mark as usize][point]
    }

    /// Whether `mark` can make one of `threats` somewhere.
    #[inline(always)]
    pub fn has(&self, mark: Mark, threats: Threats) -> bool {
        self.all_threats[mark as usize] & threats != 0
    }

    /// The points where `mark` can make one of `threats`, in reading order.
    #[inline(always)]
    pub fn points_with(&self, mark: Mark, threats: Threats) -> impl Iterator<Item = Point> {
        const LOW: u64 = u64::from_ne_bytes([0x7f; 8]);
        let wanted = u64::from_ne_bytes([threats; 8]);
        let (words, _) = self.threats[mark as usize].0[self.span.clone()].as_chunks();
        let words = words.iter().map(move |&word| u64::from_le_bytes(word) & wanted).enumerate();
        words.filter(|&(_, word)| word != 0).flat_map(|(index, word)| {
            let nonzero_bytes = (word | ((word & LOW) + LOW)) & !LOW;
            let first = self.span.start + 8 * index;
            bits(nonzero_bytes).map(move |bit| Point::from_index(first + bit as usize / 8))
        })
    }

    /// Puts a stone of the side to move on the empty `point`.
    pub fn play(&mut self, point: Point) {
        if self.undo.len() <= self.moves.len() {
            self.undo.resize(self.moves.len() + 1, Undo::BLANK);
        }
        if self.tables.reach == 4 {
            self.add_stone::<4>(point);
        } else {
            self.add_stone::<5>(point);
        }
        self.all_threats = [self.union_of_threats(Mark::X), self.union_of_threats(Mark::O)];
        self.hash = self.hash_after(point);
        self.toggle(point);
        self.empty_cells -= 1;
        self.turn = self.turn.opponent();
        self.moves.push(point);
    }

    /// Hands the turn over without a stone: a null move.
    pub fn pass(&mut self) {
        self.set_turn(self.turn.opponent());
        self.moves.push(Point::NONE);
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(point) = self.moves.pop() else { return };
        if point == Point::NONE {
            return self.set_turn(self.turn.opponent());
        }
        self.turn = self.turn.opponent();
        self.empty_cells += 1;
        self.toggle(point);
        self.hash = self.hash_after(point);
        if self.tables.reach == 4 {
            self.remove_stone::<4>(point);
        } else {
            self.remove_stone::<5>(point);
        }
    }

    fn set_turn(&mut self, turn: Mark) {
        self.hash ^= if turn == self.turn { 0 } else { TURN_HASH };
        self.turn = turn;
    }

    #[inline(always)]
    fn toggle(&mut self, point: Point) {
        let (column, row) = point.coordinates();
        self.rows[self.turn as usize][row] ^= 1 << column;
        self.vacancy[point] ^= EMPTY;
    }

    /// Stones and the border are updated like empty cells, which costs less than a branch.
    #[inline(always)]
    fn add_stone<const REACH: isize>(&mut self, point: Point) {
        let (tables, mark, undo) = (*self.tables, self.turn, &mut self.undo[self.moves.len()]);
        let [x_threats, o_threats] = &mut self.threats;
        undo.all_threats = self.all_threats;
        undo.own_threats = [x_threats[point], o_threats[point]];
        (x_threats[point], o_threats[point]) = (0, 0);
        for_neighbours::<REACH>(
            point,
            #[inline(always)]
            |slot, neighbour, direction, distance| {
                undo.patterns[slot] = self.patterns.0[neighbour];
                undo.threats[slot] = [x_threats.0[neighbour], o_threats.0[neighbour]];
                let key = &mut self.keys.0[neighbour][direction];
                *key += shape::stone(mark, -distance);
                let others = self.patterns.0[neighbour] & !(0x000f_000f << (4 * direction));
                let patterns = others | tables.patterns(*key) << (4 * direction);
                self.patterns.0[neighbour] = patterns;
                x_threats.0[neighbour] =
                    tables.threats(Mark::X, patterns) & self.vacancy.0[neighbour];
                o_threats.0[neighbour] =
                    tables.threats(Mark::O, patterns) & self.vacancy.0[neighbour];
            },
        );
    }

    #[inline(always)]
    fn remove_stone<const REACH: isize>(&mut self, point: Point) {
        let (mark, undo) = (self.turn, &self.undo[self.moves.len()]);
        let [x_threats, o_threats] = &mut self.threats;
        self.all_threats = undo.all_threats;
        [x_threats[point], o_threats[point]] = undo.own_threats;
        for_neighbours::<REACH>(
            point,
            #[inline(always)]
            |slot, neighbour, direction, distance| {
                self.keys.0[neighbour][direction] -= shape::stone(mark, -distance);
                self.patterns.0[neighbour] = undo.patterns[slot];
                [x_threats.0[neighbour], o_threats.0[neighbour]] = undo.threats[slot];
            },
        );
    }

    #[inline(always)]
    fn union_of_threats(&self, mark: Mark) -> Threats {
        let (blocks, _) = self.threats[mark as usize].0[self.span.clone()].as_chunks::<32>();
        let mut union = [0; 4];
        for &block in blocks {
            let words: [u64; 4] = zerocopy::transmute!(block);
            union = [0, 1, 2, 3].map(|i| union[i] | words[i]);
        }
        let union = union[0] | union[1] | union[2] | union[3];
        [32, 16, 8].into_iter().fold(union, |union, half| union | union >> half) as Threats
    }
}

/// Visits the points within `REACH` steps on each line through `point`. It gives a number below
/// [`NEIGHBOURS`], the point's index, the line's direction and the signed distance.
///
/// It is unrolled, and the clamp, which changes no cell of a board, spares every bounds check.
#[inline(always)]
fn for_neighbours<const REACH: isize>(
    point: Point,
    mut visit: impl FnMut(usize, usize, usize, isize),
) {
    const MARGIN: usize = 5 * STEPS[2] as usize;
    let centre = point.index().clamp(MARGIN, POINTS - 1 - MARGIN);
    macro_rules! unrolled {
        ($($direction:literal)*) => {$(
            unrolled!($direction: 0 1, 1 -1, 2 2, 3 -2, 4 3, 5 -3, 6 4, 7 -4, 8 5, 9 -5);
        )*};
        ($direction:literal: $($slot:literal $distance:literal),*) => {$(
            if isize::abs($distance) <= REACH {
                let distance = $distance;
                let index = centre.wrapping_add_signed(STEPS[$direction] * distance);
                visit(4 * $slot + $direction, index, $direction, distance);
            }
        )*};
    }
    unrolled!(0 1 2 3);
}

const TURN_HASH: u64 = scramble(u64::MAX);

/// A Zobrist number for each input: the mixing step of SplitMix64.
#[inline(always)]
const fn scramble(input: u64) -> u64 {
    let mixed = input.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
