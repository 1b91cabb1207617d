use core::fmt;

use super::{Cell, CellSet, Line, Shape};
use crate::grid::cell_set::Rows;
use crate::grid::line;
use crate::grid::shape::MAX_CELLS;
use crate::play::position::impl_position;
use crate::{Mark, Outcome, PlayError};

/// An m,n,k position: the shape, the marks and the side to move.
///
/// It is always one that a game can reach. It is `Copy`, so keeping the old value is the cheapest
/// undo; [`Game`](crate::Game) keeps a whole history. Its text is that of the 3×3
/// [`Board`](crate::Board), with more rows and columns.
///
/// ```
/// use tictactoe_core::mnk::{Board, Shape};
/// use tictactoe_core::{Mark, Outcome};
///
/// let mut board = Board::parse(Shape::new(4, 3, 3)?, "XX../OO../....")?;
/// board.play("c1".parse()?)?;
/// assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
/// assert_eq!(board.to_string(), "XXX./OO../....");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(crate) shape: Shape,
    /// X's cells and O's.
    pub(crate) cells: [Rows; 2],
    pub(crate) mark_count: u16,
    pub(crate) turn: Mark,
    pub(crate) is_won: bool,
}

impl Board {
    /// The empty board, with X to move.
    pub const fn new(shape: Shape) -> Self {
        Self::starting_with(shape, Mark::X)
    }

    /// The empty board, with `starter` to move.
    pub const fn starting_with(shape: Shape, starter: Mark) -> Self {
        Self { shape, cells: [CellSet::EMPTY.0; 2], mark_count: 0, turn: starter, is_won: false }
    }

    /// The size of the board and the length of a winning line.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// The side to move. When the game is over, the side that would be next.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// The side that moved first.
    pub const fn starter(&self) -> Mark {
        if self.mark_count.is_multiple_of(2) { self.turn } else { self.turn.opponent() }
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.is_won {
            return Some(Outcome::Win(self.turn.opponent()));
        }
        (self.mark_count() == self.shape.cell_count()).then_some(Outcome::Draw)
    }

    /// The empty cells, or none once the game is over.
    pub fn legal_moves(&self) -> CellSet {
        if self.is_won {
            return CellSet::EMPTY;
        }
        CellSet::full(self.shape) - self.cells_of(Mark::X) - self.cells_of(Mark::O)
    }

    /// Marks `cell` for the side to move.
    ///
    /// # Errors
    /// If the game is over, or the cell is off the board or taken. The board stays as it was.
    pub fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        self.after(cell).map(|next| *self = next)
    }

    /// The board after a move, leaving this one as it is.
    ///
    /// # Errors
    /// If the game is over, or the cell is off the board or taken.
    pub fn after(&self, cell: Cell) -> Result<Self, PlayError> {
        if self.outcome().is_some() {
            Err(PlayError::GameOver)
        } else if !self.shape.contains(cell) {
            Err(PlayError::OffBoard)
        } else if self.get(cell).is_some() {
            Err(PlayError::Taken)
        } else {
            Ok(self.after_legal(cell))
        }
    }

    /// Each legal move, with the board that it leads to.
    pub fn children(&self) -> impl ExactSizeIterator<Item = (Cell, Self)> + Clone + use<> {
        let board = *self;
        board.legal_moves().iter().map(move |cell| (cell, board.after_legal(cell)))
    }

    /// The mark in `cell`, or `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.cells_of(mark).contains(cell))
    }

    /// The columns and the rows of its [shape](Self::shape).
    pub const fn size(&self) -> (usize, usize) {
        (self.shape.columns(), self.shape.rows())
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = Option<Mark>> + Clone {
        self.shape.cells().map(|cell| self.get(cell))
    }

    /// The cells that hold `mark`.
    #[inline]
    pub const fn cells_of(&self, mark: Mark) -> CellSet {
        CellSet(self.cells[mark as usize])
    }

    /// How many marks are on the board.
    pub const fn mark_count(&self) -> usize {
        self.mark_count as usize
    }

    /// The empty cells where `mark` would complete a line, whoever is to move.
    ///
    /// A finished game has none.
    pub fn threats(&self, mark: Mark) -> CellSet {
        let own = self.cells_of(mark);
        self.legal_moves().filter(|cell| line::completes(&own, cell, self.shape.k()))
    }

    /// The winner's lines, all of which the last move completed.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        Line::within(self.cells_of(self.turn.opponent()), self.shape.k())
    }

    pub(super) fn after_legal(&self, cell: Cell) -> Self {
        let mut own = self.cells_of(self.turn);
        own.insert(cell);
        let mut next = *self;
        next.cells[self.turn as usize] = own.0;
        next.is_won = line::completes(&own, cell, self.shape.k());
        next.mark_count += 1;
        next.turn = self.turn.opponent();
        next
    }
}

impl_position!(Board { moves: CellSet, log: [Cell = Cell::at(0, 0); MAX_CELLS], repeats: false });

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} {self})", self.shape)
    }
}
