//! Positions, and a search that knows nothing but the rules.

use std::collections::HashMap;

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use tictactoe_checker::Claim;
use tictactoe_core::mnk::{Board, Cell};
use tictactoe_core::{Mark, Value};
use tictactoe_prover::Prover;

/// Gomoku, where white has played in two corners. The win needs the engine and a quiet move.
pub const OPENING: &str = "h8 a1 i9 a15";

pub fn prover() -> Prover {
    Prover::new().memory(1 << 20)
}

pub fn after(shape: &str, moves: &str) -> Board {
    let play = |board: Board, mv: &str| board.after(mv.parse().unwrap()).unwrap();
    moves.split_whitespace().fold(Board::new(shape.parse().unwrap()), play)
}

/// A position with `empty` cells, or a finished one. Its game blocked threats and seldom made one.
pub fn quiet(shape: &str, empty: usize, rng: &mut Xoshiro256PlusPlus) -> Board {
    let starter = [Mark::X, Mark::O][rng.random_range(0..2)];
    let mut board = Board::starting_with(shape.parse().unwrap(), starter);
    while board.legal_moves().len() > empty {
        let (legal, turn) = (board.legal_moves(), board.turn());
        let is_quiet = |&cell: &Cell| board.after(cell).unwrap().threats(turn).is_empty();
        let mut tries = (0..4).filter_map(|_| legal.nth(rng.random_range(0..legal.len())));
        let block = board.threats(turn.opponent()).first();
        board.play(block.or_else(|| tries.find(is_quiet)).or(legal.first()).unwrap()).unwrap();
    }
    board
}

/// The position of a claim, if a game can reach it.
pub fn board_of(claim: &Claim) -> Option<Board> {
    let mark = |letter| [(Mark::X, 'X'), (Mark::O, 'O')].into_iter().find(|at| at.1 == letter);
    let rows = claim.board().replace('/', "");
    let marks = rows.chars().map(|letter| Some(mark(letter)?.0));
    Board::from_marks_and_turn(claim.game().parse().ok()?, marks, mark(claim.turn())?.0).ok()
}

/// Negamax with a memo. Its one shortcut is that a threat must be blocked.
#[derive(Default)]
pub struct Plain(HashMap<Board, Value>);

impl Plain {
    pub fn value(&mut self, board: &Board) -> Value {
        if let Some(outcome) = board.outcome() {
            return outcome.value_for(board.turn());
        } else if let Some(&known) = self.0.get(board) {
            return known;
        } else if !board.threats(board.turn()).is_empty() {
            return Value::Win;
        }
        let blocks = board.threats(board.turn().opponent());
        let mut best = Value::Loss;
        for (cell, next) in board.children() {
            if best < Value::Win && (blocks.is_empty() || blocks.contains(cell)) {
                best = best.max(-self.value(&next));
            }
        }
        self.0.insert(*board, best);
        best
    }
}
