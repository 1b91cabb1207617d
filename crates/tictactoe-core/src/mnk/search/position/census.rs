//! Finding the live lines of a board.

use crate::grid::cell::DIRECTIONS;
use crate::mnk::{Board, Cell, CellSet};

/// How much of a position still matters, which decides how wide a layout it needs.
pub struct Census {
    pub cells: CellSet,
    pub lines: usize,
}

impl Census {
    pub fn of(board: &Board) -> Self {
        let mut lines = 0;
        let places = live_lines(board).inspect(|_| lines += 1).flat_map(LiveLine::places);
        Self { cells: places.collect::<CellSet>() & board.legal_moves(), lines }
    }
}

#[derive(Clone, Copy)]
pub struct LiveLine {
    first: Cell,
    pub direction: usize,
    k: usize,
    /// For the side to move, then the other.
    pub is_live: [bool; 2],
}

impl LiveLine {
    pub fn places(self) -> impl Iterator<Item = Cell> {
        (0..self.k as isize).filter_map(move |n| self.first.step(DIRECTIONS[self.direction], n))
    }
}

/// The lines that either side can still complete, track by track.
pub fn live_lines(board: &Board) -> impl Iterator<Item = LiveLine> {
    let (shape, k) = (board.shape(), board.shape().k());
    let blockers = [board.turn().opponent(), board.turn()].map(|mark| board.cells_of(mark));
    let lines = DIRECTIONS.into_iter().enumerate().flat_map(move |(direction, way)| {
        let step = move |cell: Cell, n| cell.step(way, n).filter(|&to| shape.contains(to));
        let tracks = shape.cells().filter(move |&cell| step(cell, -1).is_none());
        tracks
            .flat_map(move |head| (0..).map_while(move |n| step(head, n)))
            .filter(move |&first| step(first, k as isize - 1).is_some())
            .map(move |first| LiveLine { first, direction, k, is_live: [true; 2] })
    });
    lines
        .map(move |line| {
            let avoids = |marks: &CellSet| !line.places().any(|place| marks.contains(place));
            LiveLine { is_live: blockers.each_ref().map(avoids), ..line }
        })
        .filter(|line| line.is_live.contains(&true))
}
