use core::fmt;
use core::str::FromStr;

use super::{impl_relative, split_at_sign};
use crate::classic::masks;
use crate::play::position::impl_position;
use crate::{BoardError, Cell, CellSet, Line, Mark, Outcome, ParseBoardError, PlayError, text};

/// The marks that stay on the board: three of each side's.
const KEPT: u32 = 6;

/// Vanishing tic-tac-toe: each side keeps only its last three marks.
///
/// A fourth goes on an empty cell, the oldest is then removed, and only then is a line judged. The text
/// is that of the 3×3 board, then ` @` and the marked cells from the oldest: `X.O/.O./..X @1395`.
///
/// A position can come round again, so [`custom::Solver`](crate::custom::Solver) may refuse it. A
/// [`Game`](crate::Game) is drawn at the third occurrence, or at [`LONGEST_GAME`](Self::LONGEST_GAME).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Vanishing {
    /// The numbers of the marked cells in four bits each, with the newest lowest.
    queue: u32,
    turn: Mark,
}

impl Vanishing {
    /// The moves after which a game is drawn.
    pub const LONGEST_GAME: usize = 10_000;

    /// The empty board, with `starter` to move.
    pub const fn starting_with(starter: Mark) -> Self {
        Self { queue: 0, turn: starter }
    }

    /// The side to move. When the game is over, the side that would be next.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// The win, if a side has three in a row.
    pub fn outcome(&self) -> Option<Outcome> {
        let last = self.turn.opponent();
        masks::has_line(self.cells_of(last).0).then_some(Outcome::Win(last))
    }

    /// The moves that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> CellSet {
        CellSet(masks::left_open(self.cells_of(self.turn.opponent()).0)) - self.cells_of(self.turn)
    }

    /// The columns and the rows: `(3, 3)`.
    pub const fn size(&self) -> (usize, usize) {
        (3, 3)
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> [Option<Mark>; 9] {
        let sides = [Mark::X, Mark::O].map(|mark| (mark, self.cells_of(mark)));
        Cell::ALL.map(|cell| sides.iter().find(|side| side.1.contains(cell)).map(|side| side.0))
    }

    /// A side's marks from the newest. If there is a third, it vanishes at that side's next move.
    pub fn marks_by_age(&self, mark: Mark) -> impl Iterator<Item = Cell> + use<> {
        let queue = self.queue >> (4 * u32::from(mark == self.turn));
        (0..KEPT / 2).filter_map(move |age| Cell::from_number((queue >> (8 * age) & 15) as u8))
    }

    /// The winner's line, if there is one.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::within(self.cells_of(self.turn.opponent()))
    }

    fn cells_of(&self, mark: Mark) -> CellSet {
        self.marks_by_age(mark).collect()
    }

    fn refusal(&self, cell: Cell) -> Option<PlayError> {
        (!self.legal_moves().contains(cell)).then_some(PlayError::Taken)
    }

    fn after_legal(&self, cell: Cell) -> Self {
        let queue = (self.queue << 4 | u32::from(cell.number())) & ((1 << (4 * KEPT)) - 1);
        Self { queue, turn: self.turn.opponent() }
    }
}

impl_relative!(Vanishing, "vanishing", Cell);
impl_position!(Vanishing {
    moves: CellSet,
    log: [Cell = Cell::ALL[0]; Vanishing::LONGEST_GAME],
    repeats: true,
});

impl FromStr for Vanishing {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        const NO_ORDER: &str = "the order of the marks matters: give the moves, or add the marked cells from the oldest, as in \"X.O/.O./..X @1395\"";
        const WRONG_ORDER: &str = "the cells after @ must be the marked ones, six at most, in an order in which they can be played";

        let (grid, order) = split_at_sign(text);
        let (cells, turn) = text::read_grid(grid, 3, 3)?;
        let mut marks = [None; 9];
        marks.iter_mut().zip(cells).for_each(|(place, mark)| *place = mark);
        let digits = order.unwrap_or_default().bytes();
        let cells = digits.map(|digit| Cell::from_number(digit.wrapping_sub(b'0')));
        let replay = || {
            let starter =
                cells.clone().next().map_or(turn.or(Some(Mark::X)), |it| marks[it?.index()])?;
            let board = cells
                .clone()
                .try_fold(Self::starting_with(starter), |board, cell| board.after(cell?).ok())?;
            let agrees = board.marks() == marks && turn.is_none_or(|turn| turn == board.turn);
            (agrees && cells.len() <= KEPT as usize).then_some(board)
        };
        Ok(replay().ok_or(BoardError::Unreachable(order.map_or(NO_ORDER, |_| WRONG_ORDER)))?)
    }
}

impl fmt::Display for Vanishing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = text::Grid(self.marks(), 3, self.turn);
        match self.queue {
            0 => text::pad(f, format_args!("{grid}")),
            queue => text::pad(f, format_args!("{grid} @{queue:x}")),
        }
    }
}
