use core::fmt;

use super::bounds::{Bounds, doubling_from};
use super::cell::DIRECTIONS;
use super::search::{RootSearch, with_search};
use super::shape::MAX_SIDE;
use super::{Board, Cell, CellSet, Slot, line};
use crate::common::MoveFacts;
use crate::{Reasons, Value};

/// What [`Solver::analyze`](super::Solver::analyze) proved about a position and its moves.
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
    board: Board,
    position: Bounds,
    /// By row and column.
    moves: [[Bounds; MAX_SIDE]; MAX_SIDE],
    nodes: u64,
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

impl Analysis {
    /// The value for the side to move, if that was proved.
    pub fn value(&self) -> Option<Value> {
        self.position.value()
    }

    /// The moves left in a won or lost game under best play, where that is known exactly.
    ///
    /// The solver does not look for the fastest win, so only short games have this.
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
        let legal = self.board.legal_moves();
        legal.filter(|cell| {
            let sure_of = self.of(cell).at_least;
            let mut rivals = legal.iter().filter(|&rival| rival != cell);
            sure_of >= self.position.at_most
                || rivals.all(|rival| self.of(rival).at_most <= sure_of)
        })
    }

    /// Each legal move, in reading order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = MoveAnalysis> + Clone {
        tactics(&self.board).map(|(cell, facts)| {
            let value = self.of(cell).value();
            let plies = plain_result(&facts).map(|(_, plies)| plies);
            let reasons = MoveFacts { before: self.value(), after: value, ..facts }.reasons();
            MoveAnalysis { cell, value, plies, reasons }
        })
    }

    /// The positions visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn new(
        board: &Board,
        table: &mut [Slot],
        stop: &mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let moves = [[Bounds::UNKNOWN; MAX_SIDE]; MAX_SIDE];
        let mut analysis = Self { board: *board, position: Bounds::UNKNOWN, moves, nodes: 0 };
        if let Some(outcome) = board.outcome() {
            analysis.position = Bounds::exactly(outcome.value_for(board.turn()));
            return analysis;
        }
        for (cell, facts) in tactics(board) {
            if let Some((value, _)) = plain_result(&facts) {
                *analysis.of_mut(cell) = Bounds::exactly(value);
            }
        }
        analysis.reconcile();
        with_search(board, table, stop, |search| analysis.search(search));
        analysis
    }

    fn search(&mut self, search: &mut dyn RootSearch) {
        for share in doubling_from(4) {
            let open = self.board.legal_moves().filter(|cell| self.of(cell).value().is_none());
            if open.is_empty() || search.is_stopped() {
                break;
            }
            open.iter().for_each(|cell| self.of_mut(cell).attempt(search, Some(cell), share));
            self.reconcile();
            // The position matters most, so it gets as much as all its moves together.
            self.position.attempt(search, None, share.saturating_mul(open.len() as u64));
            self.reconcile();
        }
        self.nodes = search.nodes();
    }

    /// A position is worth what its best move is, so each tells something about the other.
    fn reconcile(&mut self) {
        let position = self.position;
        self.position = Bounds { at_most: Value::Loss, best_move: None, ..position };
        for cell in self.board.legal_moves() {
            let mv = &mut self.moves[cell.row()][cell.column()];
            if position.best_move == Some(cell) {
                mv.at_least = mv.at_least.max(position.at_least);
            }
            mv.at_most = mv.at_most.min(position.at_most);
            self.position.at_least = self.position.at_least.max(mv.at_least);
            self.position.at_most = self.position.at_most.max(mv.at_most);
        }
    }

    const fn of(&self, cell: Cell) -> &Bounds {
        &self.moves[cell.row()][cell.column()]
    }

    const fn of_mut(&mut self, cell: Cell) -> &mut Bounds {
        &mut self.moves[cell.row()][cell.column()]
    }
}

/// What each legal move does, as far as shows without a search.
fn tactics(board: &Board) -> impl ExactSizeIterator<Item = (Cell, MoveFacts)> + Clone {
    let (wins, dangers) = (board.threats(board.turn()), board.threats(board.turn().opponent()));
    board.legal_moves().iter().map(move |cell| {
        let facts = MoveFacts {
            wins: wins.contains(cell),
            blocks: dangers.contains(cell),
            threats: threats_after(board, cell, wins).len(),
            loses_at_once: !(dangers - cell.into()).is_empty(),
            faced_fork: false,
            before: None,
            after: None,
        };
        (cell, facts)
    })
}

/// Where the side to move would win after it plays `cell`, given where it `wins` now.
fn threats_after(board: &Board, cell: Cell, wins: CellSet) -> CellSet {
    if wins.contains(cell) {
        return CellSet::EMPTY;
    }
    let (k, empty) = (board.shape().k(), board.legal_moves());
    let own = board.cells_of(board.turn()) | cell.into();
    // A new threat is the first cell past the mover's own marks, in some direction from `cell`.
    let rays = DIRECTIONS.into_iter().flat_map(|direction| [(direction, 1), (direction, -1)]);
    let ends = rays.filter_map(|(direction, sign)| {
        (1..).map_while(|steps| cell.step(direction, sign * steps)).find(|&end| !own.contains(end))
    });
    wins | ends.filter(|&end| empty.contains(end) && line::completes(&own, end, k)).collect()
}

/// The value and plies of a move that needs no search.
const fn plain_result(facts: &MoveFacts) -> Option<(Value, u16)> {
    match facts {
        MoveFacts { wins: true, .. } => Some((Value::Win, 1)),
        MoveFacts { loses_at_once: true, .. } => Some((Value::Loss, 2)),
        MoveFacts { threats: 2.., .. } => Some((Value::Win, 3)),
        _ => None,
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Analysis");
        fields.field("value", &self.value()).field("best_moves", &self.best_moves());
        fields.field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
