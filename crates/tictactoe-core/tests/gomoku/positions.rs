//! Positions for the tests: drawn by hand, or scattered from a seed.

use tictactoe_core::Mark;
use tictactoe_core::gomoku::{Board, Cell, Rules};

#[track_caller]
pub fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

pub fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A 15×15 board with stones on the named cells.
#[track_caller]
pub fn composed(rules: Rules, x: &str, o: &str, turn: Mark) -> Board {
    let mut marks = [None; 225];
    for (mark, names) in [(Mark::X, x), (Mark::O, o)] {
        for cell in names.split_whitespace().map(cell) {
            marks[cell.row() * 15 + cell.column()] = Some(mark);
        }
    }
    Board::from_marks_and_turn(rules, 15, marks, turn).unwrap()
}

/// A linear congruential generator, which is random enough to scatter stones.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % limit
    }

    pub fn mark(&mut self) -> Mark {
        [Mark::X, Mark::O][self.below(2)]
    }

    /// An unfinished position, with about these percentages of its cells held by the side to move
    /// and by the other side.
    pub fn board(&mut self, rules: Rules, side: usize, turn: Mark, shares: [usize; 2]) -> Board {
        let scatter = |random: &mut Self| match random.below(100) {
            roll if roll < shares[0] => Some(turn),
            roll if roll < shares[0] + shares[1] => Some(turn.opponent()),
            _ => None,
        };
        let mut marks: Vec<_> = (0..side * side).map(|_| scatter(self)).collect();
        loop {
            match Board::from_marks_and_turn(rules, side, marks.clone(), turn) {
                Ok(board) if board.outcome().is_none() => return board,
                _ => (0..side).for_each(|_| marks[self.below(side * side)] = scatter(self)),
            }
        }
    }
}
