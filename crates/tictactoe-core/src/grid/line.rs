use super::cell::{DIRECTIONS, Direction};
use super::{Cell, CellSet};

/// A winner's unbroken run of `k` or more marks.
///
/// ```
/// use tictactoe_core::mnk::Board;
///
/// let board = Board::parse("4,3,3".parse()?, "O..X/O.X./.X..")?;
/// let line = board.winning_lines().next().unwrap();
/// assert_eq!(line.ends(), ["d1".parse()?, "b3".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    ends: [Cell; 2],
    direction: Direction,
}

impl Line {
    /// Its cells.
    pub fn cells(self) -> CellSet {
        let along = (0..).map_while(|steps| self.ends[0].step(self.direction, steps));
        along.take_while(|&cell| cell <= self.ends[1]).collect()
    }

    /// Its first and last cell in reading order, for drawing a stroke through it.
    pub const fn ends(self) -> [Cell; 2] {
        self.ends
    }

    /// The runs of at least `k` in `marks`.
    pub(crate) fn within(marks: CellSet, k: usize) -> impl Iterator<Item = Self> + Clone {
        // A lone mark is a line of one in every direction, and should be listed once.
        let directions = &DIRECTIONS[..if k == 1 { 1 } else { DIRECTIONS.len() }];
        marks.iter().flat_map(move |first| {
            directions.iter().filter_map(move |&direction| {
                let ahead = run(&marks, first, direction, 1);
                let last = first.step(direction, ahead as isize)?;
                let is_line = ahead + 1 >= k && run(&marks, first, direction, -1) == 0;
                is_line.then_some(Self { ends: [first, last], direction })
            })
        })
    }
}

/// Whether a mark on `cell` would be part of `k` in a row with `marks`.
pub(crate) fn completes(marks: &CellSet, cell: Cell, k: usize) -> bool {
    DIRECTIONS.iter().any(|&way| run(marks, cell, way, -1) + 1 + run(marks, cell, way, 1) >= k)
}

/// How many of `marks` follow `from` without a gap, forwards for a `sign` of 1 and back for -1.
fn run(marks: &CellSet, from: Cell, direction: Direction, sign: isize) -> usize {
    (1..)
        .map_while(|steps| from.step(direction, sign * steps))
        .take_while(|&cell| marks.contains(cell))
        .count()
}
