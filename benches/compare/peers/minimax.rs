//! The `minimax` crate: `Negamax` on 3×3, and `IterativeSearch` beyond.

use std::hint::black_box;
use std::marker::PhantomData;
use std::time::Duration;

use minimax::{
    Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Negamax, Strategy, Winner,
};
use tictactoe_bench::proofs::TABLE_BYTES;
use tictactoe_core::{Board, Value};

use super::bitboard::Bitboard;
use super::{Engine, sides};
use crate::timing::timed;

impl<const M: usize, const N: usize, const K: usize> Game for Bitboard<M, N, K> {
    type S = Self;
    type M = u8;

    fn generate_moves(board: &Self, moves: &mut Vec<u8>) -> Option<Winner> {
        let winner = Self::get_winner(board);
        if winner.is_none() {
            moves.extend(board.moves());
        }
        winner
    }

    fn apply(board: &mut Self, bit: u8) -> Option<Self> {
        Some(board.after(bit))
    }

    fn get_winner(board: &Self) -> Option<Winner> {
        if board.is_won() {
            return Some(Winner::PlayerJustMoved);
        }
        board.is_full().then_some(Winner::Draw)
    }

    fn zobrist_hash(board: &Self) -> u64 {
        board.key()
    }
}

/// An exact search needs no estimate.
struct Zero<G>(PhantomData<G>);

impl<G: Game> Evaluator for Zero<G> {
    type G = G;

    fn evaluate(&self, _: &G::S) -> Evaluation {
        0
    }
}

type Classic = Bitboard<3, 3, 3>;

pub struct Minimax(Negamax<Zero<Classic>>);

impl Minimax {
    pub fn new() -> Self {
        Self(Negamax::new(Zero(PhantomData), 9))
    }
}

impl Engine for Minimax {
    const NAME: &str = "minimax";
    type Position = Classic;

    fn position(board: &Board) -> Classic {
        Classic::from_sides(sides(board))
    }

    fn best_move(&mut self, board: &mut Classic) -> usize {
        Classic::index_of(self.0.choose_move(board).expect("the game is open"))
    }
}

/// The options that can matter, by name. No one of them is fastest on every board.
pub fn set_ups() -> [(&'static str, IterativeOptions); 3] {
    let plain = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
    [
        ("minimax", plain),
        ("minimax, MTD(f)", plain.with_mtdf()),
        ("minimax, MTD(f) in double steps", plain.with_mtdf().with_double_step_increment()),
    ]
}

/// The value of the empty board, and the time that it took once the table was ready.
pub fn prove<const M: usize, const N: usize, const K: usize>(
    options: IterativeOptions,
) -> (Value, Duration) {
    let mut search = IterativeSearch::new(Zero::<Bitboard<M, N, K>>(PhantomData), options);
    search.set_max_depth((M * N) as u8);
    let time = timed(|| search.choose_move(&black_box(Bitboard::default())));
    let value = match search.root_value() {
        0 => Value::Draw,
        1.. => Value::Win,
        _ => Value::Loss,
    };
    (value, time)
}
