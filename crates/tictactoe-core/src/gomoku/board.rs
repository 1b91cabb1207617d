use core::fmt;
use core::ops::RangeInclusive;

use super::forbidden::Verdict;
use super::stones::Stones;
use super::{Cell, CellSet, Forbidden, Line, Rules};
use crate::grid::shape::{MAX_CELLS, MAX_SIDE};
use crate::play::position::impl_position;
use crate::{BoardError, Mark, Outcome, PlayError};

/// A position of five in a row: the rules, the stones on a square board, and the side to move.
///
/// It may be a composed problem, with any number of stones for each side. It is `Copy`, so keeping
/// the old value is the cheapest undo; [`Game`](crate::Game) keeps a whole history. Its text is
/// that of an [`mnk::Board`](crate::mnk::Board).
///
/// ```
/// use tictactoe_core::gomoku::{Board, Rules};
/// use tictactoe_core::{Mark, Outcome};
///
/// let text = "XXX.XX/....../....../....../....../OO.... x";
/// let six = |rules| Board::parse(rules, 6, text).unwrap().after("d1".parse().unwrap());
/// assert_eq!(six(Rules::Freestyle)?.outcome(), Some(Outcome::Win(Mark::X)));
/// assert_eq!(six(Rules::Standard)?.outcome(), None);
/// assert!(six(Rules::Renju).is_err());
/// # Ok::<(), tictactoe_core::PlayError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) stones: Stones,
    turn: Mark,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum State {
    Open,
    /// By the side that moved last.
    Won,
    Drawn,
}

impl Board {
    /// The cells along an edge of the usual board: 15.
    pub const USUAL_SIDE: usize = 15;

    /// The sides that a board can have: 5 to 20.
    pub const SIDES: RangeInclusive<usize> = 5..=MAX_SIDE;

    /// The empty 15×15 board.
    pub const fn new(rules: Rules) -> Self {
        Self { stones: Stones::none(rules, Self::USUAL_SIDE), turn: Mark::X, state: State::Open }
    }

    /// The empty board of `side` by `side` cells.
    ///
    /// # Errors
    /// Unless `side` is one of [`SIDES`](Self::SIDES).
    pub const fn with_side(rules: Rules, side: usize) -> Result<Self, BoardError> {
        if side < *Self::SIDES.start() || side > *Self::SIDES.end() {
            return Err(BoardError::Side);
        }
        Ok(Self { stones: Stones::none(rules, side), ..Self::new(rules) })
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.stones.rules
    }

    /// The cells along an edge.
    pub const fn side(&self) -> usize {
        self.stones.side()
    }

    /// The columns and the rows, each of which is the [side](Self::side).
    pub const fn size(&self) -> (usize, usize) {
        (self.side(), self.side())
    }

    /// The side to move. When the game is over, the side that would be next.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    ///
    /// It is a draw when the side to move has no empty cell left, or only forbidden ones.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::Open => None,
            State::Won => Some(Outcome::Win(self.turn.opponent())),
            State::Drawn => Some(Outcome::Draw),
        }
    }

    /// The empty cells that are not forbidden, or none once the game is over.
    pub fn legal_moves(&self) -> CellSet {
        if self.state != State::Open {
            return CellSet::EMPTY;
        }
        self.stones.empty_cells() - self.forbidden_points().map(|(cell, _)| cell).collect()
    }

    /// Why the side to move may not play on `cell`, if that is an empty but forbidden point.
    pub fn forbidden(&self, cell: Cell) -> Option<Forbidden> {
        let is_empty = self.stones.contains(cell) && self.get(cell).is_none();
        (is_empty && self.state != State::Won).then(|| self.stones.forbids(self.turn, cell))?
    }

    /// The forbidden points of the side to move, in reading order. A won game has none.
    pub fn forbidden_points(&self) -> impl Iterator<Item = (Cell, Forbidden)> + Clone + use<> {
        let board = *self;
        let is_restricted = self.rules().restricts(self.turn);
        let suspects = is_restricted.then(|| self.stones.crowded_cells(self.turn));
        suspects
            .unwrap_or_default()
            .iter()
            .filter_map(move |cell| Some((cell, board.forbidden(cell)?)))
    }

    /// Puts a stone of the side to move on `cell`.
    ///
    /// # Errors
    /// If the game is over, or the cell is off the board, taken or forbidden. The board stays as it
    /// was.
    pub fn play(&mut self, cell: Cell) -> Result<(), PlayError> {
        if self.state != State::Open {
            return Err(PlayError::GameOver);
        } else if !self.stones.contains(cell) {
            return Err(PlayError::OffBoard);
        } else if self.get(cell).is_some() {
            return Err(PlayError::Taken);
        }
        match self.stones.judge(self.turn, cell) {
            Verdict::Forbidden(reason) => return Err(reason.into()),
            verdict => self.place(cell, verdict == Verdict::Wins),
        }
        Ok(())
    }

    /// The board after a move, leaving this one as it is.
    ///
    /// # Errors
    /// If the game is over, or the cell is off the board, taken or forbidden.
    pub fn after(&self, cell: Cell) -> Result<Self, PlayError> {
        let mut next = *self;
        next.play(cell).map(|()| next)
    }

    /// Each legal move, with the board that it leads to.
    pub fn children(&self) -> impl ExactSizeIterator<Item = (Cell, Self)> + Clone + use<> {
        let board = *self;
        board.legal_moves().iter().map(move |cell| (cell, board.after_legal(cell)))
    }

    /// The stone on `cell`, or `None` if it is empty or off the board.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.stones.get(cell)
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = Option<Mark>> + Clone {
        let side = self.side();
        (0..side * side).map(move |index| self.get(Cell::at(index % side, index / side)))
    }

    /// The cells that hold a stone of `mark`.
    pub const fn cells_of(&self, mark: Mark) -> CellSet {
        self.stones.of(mark)
    }

    /// How many stones are on the board.
    pub fn mark_count(&self) -> usize {
        (self.cells_of(Mark::X) | self.cells_of(Mark::O)).len()
    }

    /// The empty cells where `mark` would win, whoever is to move. A finished game has none.
    pub fn threats(&self, mark: Mark) -> CellSet {
        if self.state != State::Open {
            return CellSet::EMPTY;
        }
        self.stones.crowded_cells(mark).filter(|cell| self.stones.wins(mark, cell))
    }

    /// The winner's lines, all of which the last move completed.
    pub fn winning_lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        self.stones.winning_lines(self.turn.opponent())
    }

    /// Whether there is room for a win by quiet moves, so that an engine's advice is worth having.
    /// With no more empty cells than an 8×8 board has, trying every move is quicker.
    #[cfg(feature = "prover")]
    #[doc(hidden)]
    pub fn is_roomy(&self) -> bool {
        self.stones.empty_cells().len() > 64
    }

    /// The position with these stones, which the side that is not to move has won or has not.
    pub(super) fn of(stones: Stones, turn: Mark, is_won: bool) -> Self {
        let can_move =
            || stones.empty_cells().iter().any(|cell| stones.forbids(turn, cell).is_none());
        let state = match is_won {
            true => State::Won,
            false if can_move() => State::Open,
            false => State::Drawn,
        };
        Self { stones, turn, state }
    }

    pub(super) fn after_legal(&self, cell: Cell) -> Self {
        let mut next = *self;
        next.place(cell, self.stones.wins(self.turn, cell));
        next
    }

    fn place(&mut self, cell: Cell, wins: bool) {
        self.stones.toggle(self.turn, cell);
        *self = Self::of(self.stones, self.turn.opponent(), wins);
    }
}

impl_position!(Board { moves: CellSet, log: [Cell = Cell::at(0, 0); MAX_CELLS], repeats: false });

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} {self})", self.rules())
    }
}
