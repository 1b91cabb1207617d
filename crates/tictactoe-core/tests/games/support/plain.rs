//! k in a row written the obvious way, to check the fast boards against.

use std::collections::HashSet;

use tictactoe_core::{Mark, Outcome};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plain {
    pub columns: usize,
    pub k: usize,
    pub cells: Vec<Option<Mark>>,
    pub turn: Mark,
}

impl Plain {
    pub fn empty(columns: usize, rows: usize, k: usize, turn: Mark) -> Self {
        Self { columns, k, cells: vec![None; columns * rows], turn }
    }

    /// Every `k` cells in a row.
    pub fn windows(&self) -> Vec<Vec<usize>> {
        let (columns, rows) = (self.columns as isize, (self.cells.len() / self.columns) as isize);
        let window = |first: isize, (across, down): (isize, isize)| {
            let cell = |step| {
                let (x, y) = (first % columns + across * step, first / columns + down * step);
                ((0..columns).contains(&x) && y < rows).then_some((y * columns + x) as usize)
            };
            (0..self.k as isize).map(cell).collect::<Option<Vec<_>>>()
        };
        let from = |first| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|way| window(first, way));
        (0..columns * rows).flat_map(from).flatten().collect()
    }

    /// The windows that `mark` fills.
    pub fn lines(&self, mark: Mark) -> Vec<Vec<usize>> {
        let is_full = |window: &Vec<usize>| window.iter().all(|&at| self.cells[at] == Some(mark));
        self.windows().into_iter().filter(is_full).collect()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let winner = super::MARKS.into_iter().find(|&mark| !self.lines(mark).is_empty());
        winner.map(Outcome::Win).or((!self.cells.contains(&None)).then_some(Outcome::Draw))
    }

    pub fn moves(&self) -> Vec<usize> {
        let is_open = self.outcome().is_none();
        (0..self.cells.len()).filter(|&at| is_open && self.cells[at].is_none()).collect()
    }

    /// The cells that are all that some window of `mark` lacks.
    pub fn threats(&self, mark: Mark) -> Vec<usize> {
        let mut gaps = self.windows();
        gaps.iter_mut().for_each(|window| window.retain(|&at| self.cells[at] != Some(mark)));
        gaps.retain(|gap| gap.len() == 1);
        self.moves().into_iter().filter(|&at| gaps.contains(&vec![at])).collect()
    }

    /// The position after `mark` takes a cell, in turn or not.
    pub fn with(&self, mark: Mark, at: usize) -> Self {
        let mut next = Self { turn: mark.opponent(), ..self.clone() };
        next.cells[at] = Some(mark);
        next
    }

    /// Adds this position and all that follow it to `seen`.
    pub fn explore(self, seen: &mut HashSet<Self>) {
        if seen.insert(self.clone()) {
            self.moves().into_iter().for_each(|at| self.with(self.turn, at).explore(seen));
        }
    }
}

impl From<tictactoe_core::Board> for Plain {
    fn from(board: tictactoe_core::Board) -> Self {
        Self { columns: 3, k: 3, cells: board.marks().to_vec(), turn: board.turn() }
    }
}

impl From<tictactoe_core::mnk::Board> for Plain {
    fn from(board: tictactoe_core::mnk::Board) -> Self {
        let (columns, k) = (board.shape().columns(), board.shape().k());
        Self { columns, k, cells: board.marks().collect(), turn: board.turn() }
    }
}

/// Every way to fill `N` cells, possible in a game or not.
pub fn fillings<const N: usize>() -> impl Iterator<Item = [Option<Mark>; N]> {
    (0..3_usize.pow(N as u32)).map(|code| {
        let digit = |cell| code / 3_usize.pow(cell as u32) % 3;
        std::array::from_fn(|cell| [None, Some(Mark::X), Some(Mark::O)][digit(cell)])
    })
}
