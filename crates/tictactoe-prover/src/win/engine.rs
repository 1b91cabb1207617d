//! The five-in-a-row engine as an adviser.

use std::cell::Cell as Flag;

use tictactoe_core::Mark;
use tictactoe_core::gomoku::{self, Rules};
use tictactoe_engine::{Engine, Limits, Line, Report};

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
        let engine = Engine::with_memory(bytes).map_err(|_| Error::OutOfMemory { bytes })?;
        Ok(Self { engine, shared })
    }
}

/// No search goes on past this many nodes, and no move is played with less than this chance.
const MOST_NODES: u64 = 8_000_000;
const LEAST_CHANCE: f64 = 0.7;

/// After so many nodes, a move is played if its chance is above the first number, and the position
/// is given up if it is below the second. A poor move can cost far more to prove than any search.
const PATIENCE: [(u64, f64, f64); 5] = [
    (10_000, 0.995, 0.3),
    (50_000, 0.98, 0.5),
    (250_000, 0.95, 0.6),
    (1_500_000, 0.88, 0.65),
    (5_000_000, LEAST_CHANCE, LEAST_CHANCE),
];

impl Adviser for EngineAdviser<'_> {
    fn advise(&mut self, board: &Board, request: Request) -> Advice {
        let (grid, Request { refuted, patience, most_nodes }) = (board.grid, request);
        let most_nodes = most_nodes.saturating_add(1).min(MOST_NODES).min(self.shared.nodes_left());
        let best = |report: &Report| {
            let is_new = |line: &&Line| !refuted.has(grid.number(line.variation[0]));
            report.lines.iter().find(is_new).cloned()
        };
        let is_done = Flag::new(false);
        let report = position(board).and_then(|position| {
            self.engine.search_with(
                &position,
                Limits::new().nodes(most_nodes).lines(refuted.len() + 1),
                |_| is_done.get() || self.shared.should_halt(),
                |report| {
                    let chance = best(report).map_or(0.0, |line| line.win_chance);
                    let is_clear = |&(nodes, play, give_up): &(u64, f64, f64)| {
                        report.nodes / patience >= nodes && !(give_up..play).contains(&chance)
                    };
                    // The engine prunes, so a win that it sees may be false. A second look does not trust it.
                    let is_decided = chance == 0.0 || (chance == 1.0 && patience == 1);
                    is_done.set(is_decided || PATIENCE.iter().any(is_clear));
                },
            )
        });
        let line = report.as_ref().and_then(best).filter(|line| line.win_chance >= LEAST_CHANCE);
        let nth = |n: usize| line.as_ref()?.variation.get(n).map(|&cell| grid.number(cell));
        Advice { cell: nth(0), reply: nth(1), nodes: report.map_or(0, |report| report.nodes) }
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
