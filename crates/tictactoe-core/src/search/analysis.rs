//! The value of a position and of each of its moves.

use core::fmt;

use super::Search;
use super::bounds::{Bounds, doubling_from};
use crate::common::MoveFacts;
use crate::grid::shape::MAX_SIDE;
use crate::grid::{Cell, CellSet};
use crate::{Reasons, Value};

/// Until the position's value is known, it gets this many times the nodes of all its moves together.
const POSITION_SHARE: u64 = 8;

/// What a solver's `analyze` proved about a position and its moves.
///
/// ```
/// use tictactoe_core::mnk::{Board, Solver};
/// use tictactoe_core::{Reason, Value};
///
/// let board = Board::parse("4,4,3".parse()?, "..../X.../.O../....")?;
/// let analysis = Solver::new(vec![0; 4096]).analyze(&board, |_| false);
/// assert_eq!(analysis.value(), Some(Value::Win));
///
/// for report in analysis.moves() {
///     let is_best = analysis.best_moves().contains(report.cell);
///     assert_eq!(report.reasons.contains(Reason::MissWin), !is_best);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Analysis {
    legal: CellSet,
    position: Bounds,
    /// By row and column.
    moves: [[Candidate; MAX_SIDE]; MAX_SIDE],
    nodes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Candidate {
    facts: MoveFacts,
    /// The position after the move, for the opponent.
    reply: Bounds,
}

/// What an [`Analysis`] says of one move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveAnalysis {
    /// The move.
    pub cell: Cell,
    /// Its value, if that was proved.
    pub value: Option<Value>,
    /// The moves left in the game under best play, this one included, where that is known exactly.
    pub plies: Option<u16>,
    /// What it does, as far as that was proved.
    pub reasons: Reasons,
}

/// Works on the root and on each of its moves, until all are settled or the search is stopped.
pub fn analyze(search: &mut dyn Search) -> Analysis {
    let blank = Candidate { facts: MoveFacts::default(), reply: Bounds::UNKNOWN };
    let (legal, moves) = (CellSet::EMPTY, [[blank; MAX_SIDE]; MAX_SIDE]);
    let mut analysis = Analysis { legal, position: search.known(), moves, nodes: 0 };
    search.tactics(&mut |cell, facts| {
        let reply = facts.value().map_or(Bounds::UNKNOWN, |value| Bounds::exactly(-value));
        analysis.legal.insert(cell);
        analysis.moves[cell.row()][cell.column()] = Candidate { facts, reply };
    });
    if !analysis.legal.is_empty() {
        analysis.search(search);
    }
    analysis
}

impl Analysis {
    /// The value for the side to move, if that was proved.
    pub fn value(&self) -> Option<Value> {
        self.position.value()
    }

    /// The moves left in a won or lost game under best play, where that is four or fewer.
    pub fn plies(&self) -> Option<u16> {
        let value = self.value()?;
        let mut plies = self.moves().filter(|mv| mv.value == Some(value)).map(|mv| mv.plies);
        match value {
            Value::Win => plies.flatten().min(),
            Value::Draw => None,
            Value::Loss => plies.try_fold(0, |longest, plies| Some(plies?.max(longest))),
        }
    }

    /// The moves proved to keep the value. A forced block is one, even if the value is unknown.
    pub fn best_moves(&self) -> CellSet {
        self.legal.filter(|cell| {
            let sure_of = -self.reply(cell).at_most;
            let mut rivals = self.legal.iter().filter(|&rival| rival != cell);
            sure_of >= self.position.at_most
                || rivals.all(|rival| -self.reply(rival).at_least <= sure_of)
        })
    }

    /// Whether every move outside [`best_moves`](Self::best_moves) is proved to be worse. A search
    /// that was stopped may have found only some of the best moves.
    pub fn is_best_complete(&self) -> bool {
        let mut others = (self.legal - self.best_moves()).iter();
        others.all(|cell| -self.reply(cell).at_least < self.position.at_least)
    }

    /// Each legal move, in reading order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = MoveAnalysis> + Clone {
        self.legal.iter().map(|cell| {
            let Candidate { facts, reply } = self.moves[cell.row()][cell.column()];
            let value = reply.value().map(|value| -value);
            MoveAnalysis {
                cell,
                value,
                plies: facts.plies(),
                reasons: facts.reasons(self.value(), value),
            }
        })
    }

    /// The positions visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    fn search(&mut self, search: &mut dyn Search) {
        self.reconcile();
        for share in doubling_from(4) {
            let open = self.legal.filter(|cell| self.reply(cell).value().is_none());
            if open.is_empty() || search.is_stopped() {
                break;
            }
            self.position.attempt(
                search,
                &[],
                share.saturating_mul(POSITION_SHARE * open.len() as u64),
            );
            self.reconcile();
            for cell in open {
                if !search.is_stopped() {
                    self.moves[cell.row()][cell.column()].reply.attempt(search, &[cell], share);
                }
            }
            self.reconcile();
        }
        self.nodes = search.nodes();
    }

    /// A position is worth what its best move is, so each tells something about the other.
    fn reconcile(&mut self) {
        let known = self.position;
        self.position = Bounds::between(known.at_least, Value::Loss);
        for cell in self.legal {
            let reply = &mut self.moves[cell.row()][cell.column()].reply;
            if known.best_move == Some(cell) {
                reply.at_most = reply.at_most.min(-known.at_least);
            }
            reply.at_least = reply.at_least.max(-known.at_most);
            self.position.at_least = self.position.at_least.max(-reply.at_most);
            self.position.at_most = self.position.at_most.max(-reply.at_least);
        }
    }

    const fn reply(&self, cell: Cell) -> &Bounds {
        &self.moves[cell.row()][cell.column()].reply
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Analysis");
        fields.field("value", &self.value()).field("best_moves", &self.best_moves());
        fields.field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
