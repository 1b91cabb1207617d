//! The rules as the manual words them, a cell at a time, with no shortcut.

use std::collections::BTreeSet;

use tictactoe_core::Mark;
use tictactoe_core::gomoku::{Board, Cell, Forbidden, Rules};

type Point = (isize, isize);

const DIRECTIONS: [Point; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub struct Plain {
    rules: Rules,
    side: isize,
    cells: Vec<Option<Mark>>,
    /// How often a straight four was turned down because its last stone won or was forbidden.
    pub false_threes: usize,
}

impl Plain {
    pub fn of(board: &Board) -> Self {
        let cells = board.marks().collect();
        Self { rules: board.rules(), side: board.side() as isize, cells, false_threes: 0 }
    }

    pub fn empty_cells(&self) -> Vec<Cell> {
        let side = self.side as usize;
        let empty = (0..side * side).filter(|&index| self.cells[index].is_none());
        empty.map(|index| Cell::new(index % side, index / side).unwrap()).collect()
    }

    pub fn wins(&mut self, mark: Mark, cell: Cell) -> bool {
        self.wins_at(mark, point(cell))
    }

    pub fn forbidden(&mut self, mark: Mark, cell: Cell) -> Option<Forbidden> {
        self.forbidden_at(mark, point(cell))
    }

    /// `None` off the board.
    /// On how many lines a stone on `cell` would make a four, and on how many others a three.
    pub fn shapes(&mut self, mark: Mark, cell: Cell) -> (usize, usize) {
        let at = point(cell);
        self.with(mark, at, |plain| {
            let (fours, rest): (Vec<_>, Vec<_>) =
                DIRECTIONS.into_iter().partition(|&way| plain.fours(mark, at, way) > 0);
            (fours.len(), rest.into_iter().filter(|&way| plain.is_three(mark, at, way)).count())
        })
    }

    fn get(&self, (x, y): Point) -> Option<Option<Mark>> {
        let on_board = (0..self.side).contains(&x) && (0..self.side).contains(&y);
        on_board.then(|| self.cells[(y * self.side + x) as usize])
    }

    fn with<T>(&mut self, mark: Mark, (x, y): Point, look: impl FnOnce(&mut Self) -> T) -> T {
        let index = (y * self.side + x) as usize;
        self.cells[index] = Some(mark);
        let seen = look(self);
        self.cells[index] = None;
        seen
    }

    /// The unbroken run through the stone at `from`, and the two points just past its ends.
    fn run(&self, from: Point, way: Point) -> (BTreeSet<Point>, [Point; 2]) {
        let mut stones = BTreeSet::from([from]);
        let ends = [-1, 1].map(|sign| {
            let mut next = step(from, way, sign);
            while self.get(next) == self.get(from) {
                stones.insert(next);
                next = step(next, way, sign);
            }
            next
        });
        (stones, ends)
    }

    fn wins_at(&mut self, mark: Mark, at: Point) -> bool {
        self.with(mark, at, |plain| {
            DIRECTIONS.into_iter().any(|way| {
                let (stones, ends) = plain.run(at, way);
                let closed = ends.iter().all(|&end| plain.get(end) == Some(Some(mark.opponent())));
                match (plain.rules, mark) {
                    (Rules::Freestyle, _) | (Rules::Renju, Mark::O) => stones.len() >= 5,
                    (Rules::Caro, _) => stones.len() == 5 && !closed,
                    _ => stones.len() == 5,
                }
            })
        })
    }

    fn empty_near(&self, at: Point, way: Point) -> Vec<Point> {
        (-5..=5).map(|n| step(at, way, n)).filter(|&near| self.get(near) == Some(None)).collect()
    }

    /// Each set of four stones, `at` among them, that one more stone makes exactly five.
    fn fours(&mut self, mark: Mark, at: Point, way: Point) -> usize {
        let mut fours = BTreeSet::new();
        for last in self.empty_near(at, way) {
            let (mut stones, _) = self.with(mark, last, |plain| plain.run(at, way));
            if stones.len() == 5 && stones.remove(&last) {
                fours.insert(stones);
            }
        }
        fours.len()
    }

    fn is_straight_four(&mut self, mark: Mark, at: Point, way: Point) -> bool {
        let (stones, ends) = self.run(at, way);
        stones.len() == 4
            && ends.into_iter().all(|end| {
                self.get(end) == Some(None) && self.with(mark, end, |p| p.run(at, way).0.len() == 5)
            })
    }

    fn is_three(&mut self, mark: Mark, at: Point, way: Point) -> bool {
        self.fours(mark, at, way) == 0
            && self.empty_near(at, way).into_iter().any(|next| {
                if !self.with(mark, next, |plain| plain.is_straight_four(mark, at, way)) {
                    return false;
                }
                let is_false = self.wins_at(mark, next) || self.forbidden_at(mark, next).is_some();
                self.false_threes += usize::from(is_false);
                !is_false
            })
    }

    fn forbidden_at(&mut self, mark: Mark, at: Point) -> Option<Forbidden> {
        let is_renju_black = (self.rules, mark) == (Rules::Renju, Mark::X);
        if !(is_renju_black || self.rules == Rules::Omok) || self.wins_at(mark, at) {
            return None;
        }
        self.with(mark, at, |plain| {
            let ways = DIRECTIONS.into_iter();
            if is_renju_black && ways.clone().any(|way| plain.run(at, way).0.len() > 5) {
                Some(Forbidden::Overline)
            } else if is_renju_black
                && ways.clone().map(|way| plain.fours(mark, at, way)).sum::<usize>() > 1
            {
                Some(Forbidden::DoubleFour)
            } else {
                let threes = ways.filter(|&way| plain.is_three(mark, at, way)).count();
                (threes > 1).then_some(Forbidden::DoubleThree)
            }
        })
    }
}

fn point(cell: Cell) -> Point {
    (cell.column() as isize, cell.row() as isize)
}

fn step((x, y): Point, (across, down): Point, steps: isize) -> Point {
    (x + across * steps, y + down * steps)
}
