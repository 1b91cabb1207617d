//! The fastest win in an m,n,k-game: a depth-first search over every move, with iterative deepening.
//!
//! An extra mark never hurts its owner here. So a side that survives a pass survives any move.

use std::cmp::Reverse;
use std::collections::HashMap;

use tictactoe_core::Mark;
use tictactoe_core::mnk::{Board, Cell};

use super::Search;
use crate::limits::Stop;

/// The most positions that are remembered at once, and what each may take while the map grows.
const MAX_REMEMBERED: usize = 1 << 19;
const BYTES_EACH: usize = 512;
const POLL: u64 = 64;

/// The marks of X and of O, a bit for each cell, and the side to move.
type Key = ([[u64; 7]; 2], Mark);

pub(super) struct Race<'a> {
    cells: Vec<Cell>,
    k: usize,
    /// Each k cells in a line, and how many marks X and O have there.
    windows: Vec<(Vec<usize>, [usize; 2])>,
    windows_through: Vec<Vec<usize>>,
    key: Key,
    /// The most moves with which the side to move is known not to win, and its fastest known win.
    known: HashMap<Key, (usize, Option<(usize, usize)>)>,
    /// When `known` has this many, it is cleared. It takes no more than the solver's table would.
    room: usize,
    stop: Stop<'a>,
    nodes: u64,
    is_stopped: bool,
}

impl<'a> Race<'a> {
    pub(super) fn new(board: &Board, Search { table, stop, .. }: Search<'a>) -> Self {
        let room = (size_of_val(table) / BYTES_EACH).min(MAX_REMEMBERED);
        let (shape, k) = (board.shape(), board.shape().k());
        let cells = Vec::from_iter(shape.cells());
        let (mut windows, mut windows_through) = (Vec::new(), vec![Vec::new(); cells.len()]);
        for (first, (across, down)) in
            cells.iter().flat_map(|cell| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| (cell, way)))
        {
            let step = |n: usize| {
                let column = first.column().checked_add_signed(across * n as isize)?;
                shape.index_of(Cell::new(column, first.row() + down * n)?)
            };
            if let Some(window) = (0..k).map(step).collect::<Option<Vec<usize>>>() {
                window.iter().for_each(|&cell| windows_through[cell].push(windows.len()));
                windows.push((window, [0; 2]));
            }
        }
        let (key, known, is_stopped) = (([[0; 7]; 2], board.turn()), HashMap::new(), stop(0));
        let mut race = Self {
            cells,
            k,
            windows,
            windows_through,
            key,
            known,
            room,
            stop,
            nodes: 0,
            is_stopped,
        };
        for (cell, mark) in board.marks().enumerate() {
            mark.inspect(|&mark| race.toggle(mark, cell));
        }
        race
    }

    /// The moves of the fastest win, by either side, against the longest defence.
    pub(super) fn shortest(mut self, most: usize) -> Option<Vec<Cell>> {
        let plies = (1..=most.min(self.moves(0).len())).find(|&plies| match plies % 2 {
            1 => self.attack(plies.div_ceil(2)).is_some(),
            _ => self.defend(plies / 2).is_none(),
        })?;
        let mut moves = Vec::new();
        for left in (1..=plies).rev() {
            let cell = if left % 2 == 1 {
                self.attack(left.div_ceil(2))
            } else {
                self.defend(left / 2 - 1)
            }?;
            moves.push(self.cells[cell]);
            self.toggle(self.key.1, cell);
            self.pass();
        }
        (!self.is_stopped).then_some(moves)
    }

    pub(super) fn wins_within(mut self, plies: usize) -> impl Iterator<Item = Cell> {
        let moves = if plies == 0 { Vec::new() } else { self.moves(plies.div_ceil(2)) };
        let cells = self.cells.clone();
        let wins = moves.into_iter().filter(move |&cell| self.wins_by(cell, plies.div_ceil(2)));
        wins.map(move |cell| cells[cell])
    }

    /// The first move of a win within `moves` of the side to move.
    fn attack(&mut self, moves: usize) -> Option<usize> {
        let attacker = self.key.1;
        if !self
            .windows
            .iter()
            .any(|window| self.needs(attacker, window.1).is_some_and(|n| n <= moves))
        {
            return None;
        } else if let Some(cell) = self.winning_cell(attacker) {
            return Some(cell);
        }
        let (too_few, fastest) = self.known.get(&self.key).copied().unwrap_or_default();
        match fastest {
            Some((enough, cell)) if enough <= moves => return Some(cell),
            _ if moves <= too_few => return None,
            _ => {}
        }
        let block = self.winning_cell(attacker.opponent());
        let candidates = block.map_or_else(|| self.moves(moves), |cell| vec![cell]);
        let win = candidates.into_iter().find(|&cell| self.wins_by(cell, moves));
        if self.known.len() >= self.room {
            self.known.clear();
        }
        self.known
            .insert(self.key, win.map_or((moves, fastest), |cell| (too_few, Some((moves, cell)))));
        win
    }

    fn wins_by(&mut self, cell: usize, moves: usize) -> bool {
        self.nodes += 1;
        self.is_stopped |= self.nodes.is_multiple_of(POLL) && (self.stop)(self.nodes);
        let completes = |&window: &usize| self.needs(self.key.1, self.windows[window].1) == Some(1);
        self.windows_through[cell].iter().any(completes)
            || (!self.is_stopped
                && self.after(cell, |race| !race.is_full() && race.defend(moves - 1).is_none()))
    }

    /// A move after which the opponent cannot win within `moves`. The board is not full.
    fn defend(&mut self, moves: usize) -> Option<usize> {
        let (defender, attacker) = (self.key.1, self.key.1.opponent());
        if let Some(win) = self.winning_cell(defender) {
            return Some(win);
        } else if let Some(block) = self.winning_cell(attacker) {
            return self.after(block, |race| race.attack(moves)).is_none().then_some(block);
        }
        self.pass();
        let (is_threatened, candidates) = (self.attack(moves).is_some(), self.moves(moves));
        self.pass();
        candidates
            .into_iter()
            .find(|&cell| !is_threatened || self.after(cell, |race| race.attack(moves)).is_none())
    }

    /// The empty cells, first those where the most windows cross that `moves` could fill.
    fn moves(&self, moves: usize) -> Vec<usize> {
        let worth = |&window: &usize| {
            let needs = self.needs(self.key.1, self.windows[window].1).filter(|&n| n <= moves);
            needs.map_or(0, |needs| 1_u32 << (2 * (self.k - needs).min(10)))
        };
        let mut cells = Vec::from_iter((0..self.cells.len()).filter(|&cell| self.is_empty(cell)));
        cells.sort_by_cached_key(|&cell| {
            Reverse(self.windows_through[cell].iter().map(worth).sum::<u32>())
        });
        cells
    }

    /// The marks that `mark` needs to fill a window with these counts, unless it is blocked.
    fn needs(&self, mark: Mark, counts: [usize; 2]) -> Option<usize> {
        (counts[mark.opponent() as usize] == 0).then(|| self.k - counts[mark as usize])
    }

    fn winning_cell(&self, mark: Mark) -> Option<usize> {
        let (cells, _) =
            self.windows.iter().find(|window| self.needs(mark, window.1) == Some(1))?;
        cells.iter().copied().find(|&cell| self.is_empty(cell))
    }

    fn is_empty(&self, cell: usize) -> bool {
        self.key.0.iter().all(|marks| marks[cell / 64] >> (cell % 64) & 1 == 0)
    }

    fn is_full(&self) -> bool {
        !(0..self.cells.len()).any(|cell| self.is_empty(cell))
    }

    fn after<T>(&mut self, cell: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.toggle(self.key.1, cell);
        self.pass();
        let result = work(self);
        self.pass();
        self.toggle(self.key.1, cell);
        result
    }

    fn pass(&mut self) {
        self.key.1 = self.key.1.opponent();
    }

    fn toggle(&mut self, mark: Mark, cell: usize) {
        let change = if self.is_empty(cell) { 1 } else { -1 };
        self.key.0[mark as usize][cell / 64] ^= 1 << (cell % 64);
        for &window in &self.windows_through[cell] {
            let count = &mut self.windows[window].1[mark as usize];
            *count = count.wrapping_add_signed(change);
        }
    }
}
