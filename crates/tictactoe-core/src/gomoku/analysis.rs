use core::fmt;

use super::search::{Bounds, Lines, Search};
use super::{Board, Cell, CellSet};
use crate::common::MoveFacts;
use crate::mnk::MoveAnalysis;
use crate::{Outcome, Value};

const SIDE: usize = *Board::SIDES.end();

/// What [`Solver::analyze`](super::Solver::analyze) proved about a position and its moves.
///
/// It reads as an [`mnk::Analysis`](crate::mnk::Analysis) does.
#[derive(Clone, PartialEq, Eq)]
pub struct Analysis {
    board: Board,
    legal: CellSet,
    position: Bounds,
    /// By row and column, the position after that move, for the opponent.
    replies: [[Bounds; SIDE]; SIDE],
    nodes: u64,
}

impl Analysis {
    /// The value for the side to move, if that was proved.
    pub fn value(&self) -> Option<Value> {
        self.position.value()
    }

    /// The moves left in a won or lost game under best play, where that is three or fewer.
    pub fn plies(&self) -> Option<u16> {
        let value = self.value().filter(|&value| value != Value::Draw)?;
        let mut plies = self.moves().filter(|mv| mv.value == Some(value)).map(|mv| mv.plies);
        match value {
            Value::Win => plies.flatten().min(),
            _ => plies.try_fold(0, |longest, plies| Some(plies?.max(longest))),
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

    /// Each legal move, in reading order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = MoveAnalysis> + Clone {
        let dangers = self.board.threats(self.board.turn().opponent());
        self.legal.iter().map(move |cell| {
            let (facts, plain) = tactics(&self.board, cell);
            let (blocks, value) = (dangers.contains(cell), self.reply(cell).value().map(|it| -it));
            let facts = MoveFacts { blocks, before: self.value(), after: value, ..facts };
            let plies = plain.and_then(|(_, plies)| plies);
            MoveAnalysis { cell, value, plies, reasons: facts.reasons() }
        })
    }

    /// The positions visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn new(board: &Board, search: &mut Search<'_>) -> Self {
        let (legal, replies) = (board.legal_moves(), [[Bounds::OPEN; SIDE]; SIDE]);
        let mut analysis = Self { board: *board, legal, position: Bounds::OPEN, replies, nodes: 0 };
        if let Some(value) = board.outcome().map(|outcome| outcome.value_for(board.turn())) {
            analysis.position = Bounds::between(value, value);
            return analysis;
        }
        for cell in legal {
            if let Some((value, _)) = tactics(board, cell).1 {
                analysis.replies[cell.row()][cell.column()] = Bounds::between(-value, -value);
            }
        }
        analysis.reconcile();
        analysis.search(search);
        analysis
    }

    fn search(&mut self, search: &mut Search<'_>) {
        for share in core::iter::successors(Some(8_u64), |share| Some(share.saturating_mul(2))) {
            let open = self.legal.filter(|cell| self.reply(cell).value().is_none());
            if open.is_empty() || search.is_stopped {
                break;
            }
            // The position matters most, so it gets as much as all its moves together.
            search.advance(&mut self.position, share.saturating_mul(open.len() as u64));
            self.reconcile();
            for cell in open {
                search.lines.play(cell);
                search.advance(&mut self.replies[cell.row()][cell.column()], share);
                search.lines.undo(cell);
            }
            self.reconcile();
        }
        self.nodes = search.nodes;
    }

    /// A position is worth what its best move is, so each tells something about the other.
    fn reconcile(&mut self) {
        let known = self.position;
        (self.position.at_most, self.position.best_move) = (Value::Loss, None);
        for cell in self.legal {
            let reply = &mut self.replies[cell.row()][cell.column()];
            if known.best_move == Some(cell) {
                reply.at_most = reply.at_most.min(-known.at_least);
            }
            reply.at_least = reply.at_least.max(-known.at_most);
            self.position.at_least = self.position.at_least.max(-reply.at_most);
            self.position.at_most = self.position.at_most.max(-reply.at_least);
        }
    }

    const fn reply(&self, cell: Cell) -> &Bounds {
        &self.replies[cell.row()][cell.column()]
    }
}

/// What a legal move does, and its value and plies if they show without a search.
fn tactics(board: &Board, cell: Cell) -> (MoveFacts, Option<(Value, Option<u16>)>) {
    let (mover, next) = (board.turn(), board.after_legal(cell));
    let threats = next.threats(mover);
    let facts = MoveFacts {
        wins: next.outcome() == Some(Outcome::Win(mover)),
        blocks: false,
        threats: threats.len(),
        loses_at_once: !next.threats(next.turn()).is_empty(),
        faced_fork: false,
        before: None,
        after: None,
    };
    let is_unstoppable = || Lines::new(&next).blocks().is_empty();
    let plain = match next.outcome() {
        Some(outcome) => Some((outcome.value_for(mover), facts.wins.then_some(1))),
        None if facts.loses_at_once => Some((Value::Loss, Some(2))),
        None if !threats.is_empty() && is_unstoppable() => Some((Value::Win, Some(3))),
        None => None,
    };
    (facts, plain)
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Analysis");
        fields.field("value", &self.value()).field("best_moves", &self.best_moves());
        fields.field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
