//! The five-in-a-row engine as an adviser.

use tictactoe_core::Mark;
use tictactoe_core::gomoku::{self, Rules};
use tictactoe_core::prover::Adviser as _;
use tictactoe_engine::Engine;

use super::adviser::{Advice, Adviser, Request};
use super::board::Board;
use crate::Error;
use crate::shared::Shared;

pub struct EngineAdviser<'a> {
    engine: Engine,
    shared: &'a Shared,
}

impl<'a> EngineAdviser<'a> {
    pub fn new(bytes: usize, shared: &'a Shared) -> Result<Self, Error> {
        let engine = Engine::for_proofs(bytes).map_err(|_| Error::OutOfMemory { bytes })?;
        Ok(Self { engine, shared })
    }
}

impl Adviser for EngineAdviser<'_> {
    fn advise(&mut self, board: &Board, request: Request) -> Advice {
        let (grid, Request { refuted, patience, most_nodes }) = (board.grid, request);
        let most_nodes = most_nodes.saturating_add(1).min(self.shared.nodes_left());
        let mut nodes = 0;
        let advice = position(board).and_then(|position| {
            self.engine.attack(&position, grid.places(refuted), patience, &mut |more| {
                nodes += more;
                nodes >= most_nodes || self.shared.should_halt()
            })
        });
        let [cell, reply] = [advice.map(|it| it.cell), advice.and_then(|it| it.reply)];
        Advice {
            cell: cell.map(|at| grid.number(at)),
            reply: reply.map(|at| grid.number(at)),
            nodes,
        }
    }

    fn is_guessing(&self) -> bool {
        true
    }
}

/// The position with the attacker as X.
fn position(board: &Board) -> Option<gomoku::Board> {
    let [attacker, defender] = board.stones;
    let mark = |at| attacker.has(at).then_some(Mark::X).or(defender.has(at).then_some(Mark::O));
    let (side, marks) = (board.grid.shape.rows(), board.grid.all.iter().map(mark));
    gomoku::Board::from_marks_and_turn(Rules::Freestyle, side, marks, Mark::X).ok()
}
