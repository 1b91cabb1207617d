use core::fmt;

use super::{Move, MoveSet, Rules};
use crate::classic::masks::{self, CENTRE};
use crate::play::position::impl_position;
use crate::{Cell, CellSet, Line, Mark, Outcome, PlayError};

/// The stones that each side has.
pub(super) const STONES: usize = 3;

/// A terni lapilli position: the rules, the stones and the side to move.
///
/// It is always one that a game can reach. It does not know its past, so it is never drawn:
/// a [`Game`](crate::Game) counts repetitions. Its text is that of the 3×3
/// [`Board`](crate::Board), and with six stones down X is to move unless ` o` follows.
///
/// ```
/// use tictactoe_core::terni::{Board, Rules};
/// use tictactoe_core::{Mark, Outcome};
///
/// let mut board = Board::parse(Rules::Free, "XO./OX./X.O")?;
/// board.play("1-3".parse()?)?;
/// assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) rules: Rules,
    pub(super) mover: u16,
    pub(super) waiter: u16,
    pub(super) turn: Mark,
}

impl Board {
    /// The empty board, with X to move.
    pub const fn new(rules: Rules) -> Self {
        Self::starting_with(rules, Mark::X)
    }

    /// The empty board, with `starter` to move.
    pub const fn starting_with(rules: Rules, starter: Mark) -> Self {
        Self { rules, mover: 0, waiter: 0, turn: starter }
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The side to move. When the game is over, the side that would be next.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// The win, if a side has three in a row.
    pub fn outcome(&self) -> Option<Outcome> {
        masks::has_line(self.waiter).then_some(Outcome::Win(self.turn.opponent()))
    }

    /// The moves that [`play`](Self::play) accepts. There are none just when the game is over.
    pub fn legal_moves(&self) -> MoveSet {
        let open = CellSet(masks::left_open(self.waiter) & !self.mover);
        if self.is_placing() {
            return MoveSet::default().with(None, open - self.barred());
        }
        CellSet(self.mover).iter().fold(MoveSet::default(), |moves, from| {
            moves.with(Some(from), self.rules.reach(from) & open)
        })
    }

    /// Places or moves a stone for the side to move.
    ///
    /// # Errors
    /// If the move is not legal. The board stays as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        self.after(mv).map(|next| *self = next)
    }

    /// The board after a move, leaving this one as it is.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn after(&self, mv: Move) -> Result<Self, PlayError> {
        let to = mv.target();
        Err(match mv.origin() {
            _ if self.outcome().is_some() => PlayError::GameOver,
            None if !self.is_placing() => PlayError::MustShift,
            Some(_) if self.is_placing() => PlayError::MustPlace,
            Some(from) if self.get(from) != Some(self.turn) => PlayError::NotOwnStone,
            _ if self.get(to).is_some() => PlayError::Taken,
            Some(from) if !self.rules.reach(from).contains(to) => PlayError::TooFar,
            _ if self.barred().contains(to) => PlayError::CentreBarred,
            _ => return Ok(self.after_legal(mv)),
        })
    }

    /// Each legal move, with the board that it leads to.
    pub fn children(&self) -> impl ExactSizeIterator<Item = (Move, Self)> + Clone + use<> {
        let board = *self;
        board.legal_moves().iter().map(move |mv| (mv, board.after_legal(mv)))
    }

    /// The stone on `cell`, if any.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.cells_of(mark).contains(cell))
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
    pub fn cells_of(&self, mark: Mark) -> CellSet {
        CellSet(if mark == self.turn { self.mover } else { self.waiter })
    }

    /// Whether the side to move still has a stone to place.
    pub const fn is_placing(&self) -> bool {
        masks::count(self.mover) < STONES
    }

    /// The winner's line, if there is one.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        Line::within(CellSet(self.waiter))
    }

    pub(super) fn after_legal(&self, mv: Move) -> Self {
        let lifted = mv.origin().map_or(0, Cell::bit);
        Self { mover: self.mover ^ lifted | mv.target().bit(), ..*self }.passed()
    }

    /// The same stones with the other side to move.
    pub(super) const fn passed(&self) -> Self {
        Self { mover: self.waiter, waiter: self.mover, turn: self.turn.opponent(), ..*self }
    }

    /// The moves that win at once.
    pub(super) fn wins(&self) -> MoveSet {
        self.legal_moves().filter(|mv| self.after_legal(mv).outcome().is_some())
    }

    /// The cells where the side to move would win at once.
    pub(super) fn winning_cells(&self) -> CellSet {
        self.wins().iter().map(Move::target).collect()
    }

    fn barred(&self) -> CellSet {
        let is_first_move = self.mover | self.waiter == 0;
        CellSet(if is_first_move && self.rules == Rules::SlideNoCentre { CENTRE } else { 0 })
    }
}

/// The six placements, each open six-stone position twice, and the move that ends the game.
const LONGEST_GAME: usize = 2 * STONES + 2 * open_six_stone_positions() + 1;

const fn open_six_stone_positions() -> usize {
    let (mut count, mut code) = (0, 0);
    while code < masks::GRID_CODES {
        let (x, o) = masks::grid_from_code(code);
        let is_full = masks::count(x) == STONES && masks::count(o) == STONES;
        // Once for each side to move.
        count += 2 * (is_full && !masks::has_line(x) && !masks::has_line(o)) as usize;
        code += 1;
    }
    count
}

impl_position!(Board {
    moves: MoveSet,
    log: [Move = Move::Place(Cell::ALL[0]); LONGEST_GAME],
    repeats: true,
});

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} {self})", self.rules)
    }
}
