//! A search that knows nothing but the rules, for boards of up to 128 cells.

use std::collections::HashMap;

use tictactoe_core::Value;
use tictactoe_core::mnk::{Board, Cell, Shape};

pub struct Plain {
    shape: Shape,
    lines: Vec<u128>,
    memo: HashMap<(u128, u128, bool), bool>,
}

impl Plain {
    pub fn new(shape: Shape) -> Self {
        let mut lines = Vec::new();
        for start in shape.cells() {
            for (across, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let line = (0..shape.k()).map(|n| {
                    let column = start.column().checked_add_signed(across * n as isize)?;
                    Some(1 << shape.index_of(Cell::new(column, start.row() + down * n)?)?)
                });
                lines.extend(line.sum::<Option<u128>>());
            }
        }
        Self { shape, lines, memo: HashMap::new() }
    }

    /// The value for the side to move.
    pub fn value(&mut self, board: &Board) -> Value {
        if let Some(outcome) = board.outcome() {
            return outcome.value_for(board.turn());
        }
        let mask = |mark| board.cells_of(mark).iter().map(|cell| self.bit(cell)).sum();
        let (mover, waiter) = (mask(board.turn()), mask(board.turn().opponent()));
        if self.wins(mover, waiter, true) {
            Value::Win
        } else if self.wins(waiter, mover, false) {
            Value::Loss
        } else {
            Value::Draw
        }
    }

    /// The value of a move for the side that plays it.
    pub fn move_value(&mut self, board: &Board, cell: Cell) -> Value {
        -self.value(&board.after(cell).unwrap())
    }

    fn bit(&self, cell: Cell) -> u128 {
        1 << self.shape.index_of(cell).unwrap()
    }

    /// The cells that would complete a line for `own`.
    fn completions(&self, own: u128, other: u128) -> u128 {
        let missing = self.lines.iter().filter(|&line| line & other == 0).map(|line| line & !own);
        missing.filter(|cells| cells.is_power_of_two()).fold(0, |all, cell| all | cell)
    }

    /// Whether `hero` can force a win.
    fn wins(&mut self, hero: u128, foe: u128, hero_moves: bool) -> bool {
        let (mover, waiter) = if hero_moves { (hero, foe) } else { (foe, hero) };
        if self.lines.iter().all(|line| line & foe != 0) {
            return false;
        }
        if self.completions(mover, waiter) != 0 {
            return hero_moves;
        }
        if let Some(&known) = self.memo.get(&(hero, foe, hero_moves)) {
            return known;
        }
        let blocks = self.completions(waiter, mover);
        let allowed = if blocks == 0 { !(hero | foe) } else { blocks };
        let cells = (0..self.shape.cell_count()).map(|index| 1 << index);
        let mut moves = cells.filter(|cell| cell & allowed != 0);
        let wins = if hero_moves {
            moves.any(|cell| self.wins(hero | cell, foe, false))
        } else {
            moves.all(|cell| self.wins(hero, foe | cell, true))
        };
        self.memo.insert((hero, foe, hero_moves), wins);
        wins
    }
}
