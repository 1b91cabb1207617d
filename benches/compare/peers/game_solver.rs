//! The `game-solver` crate.
//!
//! It knows no draws, so a last move that only draws is told to it as a win worth nothing.

use game_solver::{Game, Player, solve};
use tictactoe_core::Board;

use super::{Engine, sides};

const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const STRONGEST_FIRST: [u8; 9] = [4, 0, 2, 6, 8, 1, 3, 5, 7];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    /// The mover's marks in the low half and the opponent's in the high half: one word to hash.
    sides: u32,
}

impl Position {
    fn taken(&self) -> u16 {
        (self.sides | self.sides >> 16) as u16
    }

    fn marks(&self) -> u32 {
        self.sides.count_ones()
    }

    fn completes_line(&self, cell: u8) -> bool {
        let own = self.sides as u16 | 1 << cell;
        LINES.iter().fold(false, |found, line| found | (line & !own == 0))
    }

    fn score_of(&self, cell: u8) -> i32 {
        let mut next = self.clone();
        next.make_move(cell);
        -solve(&next)
    }
}

pub struct Moves {
    taken: u16,
    rest: std::slice::Iter<'static, u8>,
}

impl Iterator for Moves {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        self.rest.find(|&cell| self.taken >> cell & 1 == 0).copied()
    }
}

impl Game for Position {
    type Move = u8;
    type Iter = Moves;

    fn player(&self) -> Player {
        if self.marks().is_multiple_of(2) { Player::P1 } else { Player::P2 }
    }

    fn score(&self) -> u32 {
        let only_draws =
            self.marks() == 8 && !self.completes_line(self.taken().trailing_ones() as u8);
        if only_draws { 1 } else { 10 - self.marks() }
    }

    fn max_score(&self) -> u32 {
        9 - self.marks()
    }

    fn min_score(&self) -> i32 {
        -(self.max_score() as i32)
    }

    fn make_move(&mut self, cell: u8) -> bool {
        self.sides = (self.sides | 1 << cell).rotate_left(16);
        true
    }

    fn possible_moves(&self) -> Moves {
        Moves { taken: self.taken(), rest: STRONGEST_FIRST.iter() }
    }

    fn is_winning_move(&self, cell: u8) -> bool {
        self.completes_line(cell) || self.marks() == 8
    }
}

pub struct GameSolver;

impl Engine for GameSolver {
    const NAME: &str = "game-solver";
    type Position = Position;

    fn position(board: &Board) -> Position {
        let [mover, waiter] = sides(board).map(u32::from);
        Position { sides: mover | waiter << 16 }
    }

    fn best_move(&mut self, position: &mut Position) -> usize {
        // Its `move_scores` would search on past a win, and would score every move.
        let win = position.possible_moves().find(|&cell| position.is_winning_move(cell));
        let best = win.or_else(|| {
            let score = solve(position);
            position.possible_moves().find(|&cell| position.score_of(cell) == score)
        });
        best.expect("the game is open").into()
    }
}
