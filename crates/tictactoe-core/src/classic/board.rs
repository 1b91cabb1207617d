use core::fmt;

use super::{Cell, CellSet, Line, masks};
use crate::play::position::impl_position;
use crate::{Mark, Outcome, PlayError};

/// A tic-tac-toe position in four bytes: the marks and the side to move.
///
/// It is always one that a game can reach. It is `Copy`, so keeping the old value is the cheapest
/// undo; [`Game`](crate::Game) keeps a whole history. Its `Ord` serves sorted collections and has
/// no meaning.
///
/// Its text is nine cells, `X`, `O` or `.` in either case, with a `/` between all the rows or
/// none. Where O started, ` x` or ` o` follows to name the side to move.
///
/// ```
/// use tictactoe_core::{Board, Cell, Mark, Outcome};
///
/// let mut board: Board = "XX./OO./...".parse()?;
/// assert_eq!(board.turn(), Mark::X);
///
/// board.play(Cell::from_number(3).unwrap())?;
/// assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
/// assert_eq!(board.to_string(), "XXX/OO./...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// The mover's marks are the low half and the opponent's the high half, so a move is an `or` and a
// rotation. O's half carries `O_TAG`, so the same rotation passes the turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(u32);

const O_TAG: u32 = 1 << 15;

impl Board {
    /// The empty board, with X to move.
    #[inline]
    pub const fn new() -> Self {
        Self::starting_with(Mark::X)
    }

    /// The empty board, with `starter` to move.
    #[inline]
    pub const fn starting_with(starter: Mark) -> Self {
        Self::from_sides(0, 0, starter)
    }

    /// The side to move. When the game is over, the side that would be next.
    #[inline]
    pub const fn turn(&self) -> Mark {
        if self.0 & O_TAG == 0 { Mark::X } else { Mark::O }
    }

    /// The side that moved first.
    #[inline]
    pub const fn starter(&self) -> Mark {
        if self.mark_count().is_multiple_of(2) { self.turn() } else { self.turn().opponent() }
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        if !self.legal_moves().is_empty() {
            None
        } else if masks::has_line(self.waiter()) {
            Some(Outcome::Win(self.turn().opponent()))
        } else {
            Some(Outcome::Draw)
        }
    }

    /// The empty cells, or none once the game is over.
    #[inline]
    pub const fn legal_moves(&self) -> CellSet {
        CellSet(masks::left_open(self.waiter()) & !(self.0 as u16))
    }

    /// Marks `cell` for the side to move.
    ///
    /// # Errors
    /// If the game is over or the cell is taken. The board stays as it was.
    #[inline]
    pub const fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        let legal = self.legal_moves();
        if !legal.contains(cell) {
            return Err(if legal.is_empty() { PlayError::GameOver } else { PlayError::Taken });
        }
        *self = self.after_legal(cell);
        Ok(())
    }

    /// The board after a move, leaving this one as it is.
    ///
    /// # Errors
    /// If the game is over or the cell is taken.
    #[inline]
    pub fn after(&self, cell: Cell) -> Result<Self, PlayError> {
        let mut next = *self;
        next.play(cell).map(|()| next)
    }

    /// The mark in `cell`, if any.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Mark> {
        if CellSet(self.mover()).contains(cell) {
            Some(self.turn())
        } else if CellSet(self.waiter()).contains(cell) {
            Some(self.turn().opponent())
        } else {
            None
        }
    }

    /// The columns and the rows: `(3, 3)`.
    pub const fn size(&self) -> (usize, usize) {
        (3, 3)
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> [Option<Mark>; 9] {
        Cell::ALL.map(|cell| self.get(cell))
    }

    /// The cells that hold `mark`.
    #[inline]
    pub fn cells_of(&self, mark: Mark) -> CellSet {
        CellSet(if mark == self.turn() { self.mover() } else { self.waiter() })
    }

    /// How many marks are on the board, 0 to 9.
    #[inline]
    pub const fn mark_count(&self) -> usize {
        masks::count(self.mover() | self.waiter())
    }

    /// The winner's lines: none, one, or two where the last move completed both.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        Line::within(CellSet(self.waiter()))
    }

    /// The caller makes sure that a game reaches this position.
    #[inline]
    pub(crate) const fn from_sides(mover: u16, waiter: u16, turn: Mark) -> Self {
        let tag = if matches!(turn, Mark::O) { O_TAG } else { O_TAG << 16 };
        Self(mover as u32 | (waiter as u32) << 16 | tag)
    }

    /// The marks of the side to move.
    #[inline]
    pub(crate) const fn mover(&self) -> u16 {
        self.0 as u16 & masks::FULL
    }

    /// The marks of the side that moved last.
    #[inline]
    pub(crate) const fn waiter(&self) -> u16 {
        (self.0 >> 16) as u16 & masks::FULL
    }

    #[inline]
    pub(crate) const fn after_legal(&self, cell: Cell) -> Self {
        self.after_bit(cell.bit())
    }

    #[inline]
    pub(super) const fn after_bit(&self, bit: u16) -> Self {
        Self((self.0 | bit as u32).rotate_left(16))
    }
}

impl_position!(Board { moves: CellSet, log: [Cell = Cell::ALL[0]; 9], repeats: false });

impl Default for Board {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
