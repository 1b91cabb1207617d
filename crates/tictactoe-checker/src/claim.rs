//! What a certificate says.

use std::fmt;

use crate::cells::Cells;

/// The result of perfect play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The other side can force a win, or has won.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// It can force a win.
    Win,
}

/// `loss`, `draw` or `win`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["loss", "draw", "win"][*self as usize])
    }
}

/// A position and its value.
#[derive(Clone, PartialEq, Eq)]
pub struct Claim {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) k: usize,
    pub(crate) x_moves: bool,
    /// Those of the side to move, then the other's.
    pub(crate) stones: [Cells; 2],
    pub(crate) value: Value,
}

impl Claim {
    /// The game as `columns,rows,k`, such as `15,15,5`. A line of k or more wins.
    pub fn game(&self) -> String {
        format!("{},{},{}", self.columns, self.rows, self.k)
    }

    /// The rows from the top, such as `X.O/.X./...`.
    pub fn board(&self) -> String {
        let marks = if self.x_moves { ['X', 'O'] } else { ['O', 'X'] };
        let mark = |cell| (0..2).find(|&side| self.stones[side].has(cell)).map(|side| marks[side]);
        let row = |row: usize| {
            let cells = row * self.columns..(row + 1) * self.columns;
            cells.map(|cell| mark(cell).unwrap_or('.')).collect()
        };
        (0..self.rows).map(row).collect::<Vec<String>>().join("/")
    }

    /// The side to move: `X` or `O`.
    pub fn turn(&self) -> char {
        if self.x_moves { 'X' } else { 'O' }
    }

    /// The value for the side to move.
    pub fn value(&self) -> Value {
        self.value
    }
}

impl fmt::Debug for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Claim({} {}: {} for {})", self.game(), self.board(), self.value, self.turn())
    }
}
