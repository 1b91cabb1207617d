//! Whatever suggests the attacker's harder moves. No proof rests on its word.

use tictactoe_core::prover::{Marks, Oracle};

use super::board::Board;
use crate::grid::{Cell, Cells};

pub trait Adviser {
    /// A move that is likely to win for the attacker.
    ///
    /// The attacker is to move, and neither side has a threat. It may have more stones than its
    /// share, since the defender may have passed.
    fn advise(&mut self, board: &Board, request: Request) -> Advice;

    /// Whether it estimates. Its moves may then be poor, but it soon gives up a lost cause.
    fn is_guessing(&self) -> bool;
}

#[derive(Clone, Copy)]
pub struct Request {
    /// The moves that have failed, and are not to be suggested again.
    pub refuted: Cells,
    /// How many times longer than usual to search.
    pub patience: u64,
    /// After this many nodes, the advice would come too late.
    pub most_nodes: u64,
}

pub struct Advice {
    pub cell: Option<Cell>,
    /// The defence that the adviser expects, which is the likeliest to refute the move.
    pub reply: Option<Cell>,
    /// The positions visited, except any that are counted already.
    pub nodes: u64,
}

/// The core's solver, whose moves always win.
pub struct SolverAdviser<'a> {
    pub oracle: &'a mut dyn Oracle,
    /// Whether the attacker is the side to move at the oracle's root.
    pub attacker_starts: bool,
}

impl Adviser for SolverAdviser<'_> {
    fn advise(&mut self, board: &Board, request: Request) -> Advice {
        let [attacker, defender] = board.stones.map(|stones| board.grid.places(stones));
        let marks = Marks { attacker, defender, attacker_starts: self.attacker_starts };
        let cell = self.oracle.winning_move(marks).map(|cell| board.grid.number(cell));
        Advice { cell: cell.filter(|&cell| !request.refuted.has(cell)), reply: None, nodes: 0 }
    }

    fn is_guessing(&self) -> bool {
        false
    }
}
