use core::fmt;
use core::str::FromStr;

use super::{bits, impl_relative, split_at_sign};
use crate::classic::masks::{self, FULL, tabulate};
use crate::grid::{Cell, CellSet};
use crate::play::dice::below;
use crate::play::position::impl_position;
use crate::play::setup::{self, Side};
use crate::{BoardError, Line, Mark, Outcome, ParseBoardError, PlayError, text};

/// Ultimate tic-tac-toe: nine small boards in a 3×3, of which three in a line win.
///
/// A move's place in its small board sends the opponent to the board at that place. A small board that is
/// won or full is closed, and a player who is sent to it may play in any open one. A drawn board counts for
/// nobody.
///
/// Cells are those of the whole 9×9 grid, and a small board is named by a 3×3 [`Cell`](crate::Cell). The
/// text is the grid, then ` @` and the number of the small board to play in, or ` @any`. Parsing checks the
/// counts and the lines, but not that some order of moves leads there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ultimate {
    /// For each small board, X's cells in the low half and O's in the high half.
    boards: [u32; 9],
    /// Sets of small boards: those that X and O have won, in the same halves, and those still open.
    won: u32,
    open: u16,
    /// The small boards to play in. There are none just when the game is over.
    allowed: u16,
    turn: Mark,
}

/// The cell at each place of each small board.
static CELLS: [[Cell; 9]; 9] = tabulate!(
    |board in 0..9| tabulate!(|place in 0..9| Cell::at(board % 3 * 3 + place % 3, board / 3 * 3 + place / 3), Cell::at(0, 0)),
    [Cell::at(0, 0); 9]
);

/// The small board of a cell on the grid, and its place there.
#[inline]
fn locate(cell: Cell) -> (usize, usize) {
    static PLACES: [(u8, u8); 256] = tabulate!(
        |at in 0..256| ((at / 16 / 3 * 3 + at % 16 / 3) as u8, (at / 16 % 3 * 3 + at % 16 % 3) as u8),
        (0, 0)
    );
    let (board, place) = PLACES[(cell.row() * 16 + cell.column()) % 256];
    (board.into(), place.into())
}

/// One side's half of a word.
#[inline]
const fn half(word: u32, mark: Mark) -> u16 {
    (word >> (16 * mark as u32)) as u16
}

/// The place of a set's `n`th member, from 0.
#[inline]
fn nth(set: u16, n: usize) -> usize {
    const fn places(set: usize) -> u64 {
        if set == 0 { 0 } else { places(set & (set - 1)) << 4 | set.trailing_zeros() as u64 }
    }
    static PLACES: [u64; 512] = tabulate!(|set in 0..512| places(set), 0);
    (PLACES[masks::at(set)] >> (4 * n) & 15) as usize
}

impl Ultimate {
    /// The empty board, with `starter` to move.
    pub const fn starting_with(starter: Mark) -> Self {
        Self { boards: [0; 9], won: 0, open: FULL, allowed: FULL, turn: starter }
    }

    /// The side to move. When the game is over, the side that would be next.
    #[inline]
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub const fn outcome(&self) -> Option<Outcome> {
        let last = self.turn.opponent();
        match self.allowed {
            1.. => None,
            0 if masks::has_line(half(self.won, last)) => Some(Outcome::Win(last)),
            0 => Some(Outcome::Draw),
        }
    }

    /// The moves that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> CellSet {
        self.each_move().collect()
    }

    /// The columns and the rows: `(9, 9)`.
    pub const fn size(&self) -> (usize, usize) {
        (9, 9)
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> [Option<Mark>; 81] {
        core::array::from_fn(|index| {
            let (board, place) = locate(Cell::at(index % 9, index / 9));
            [Mark::X, Mark::O]
                .into_iter()
                .find(|&mark| half(self.boards[board], mark) >> place & 1 == 1)
        })
    }

    /// The small boards in which the side to move may play.
    pub const fn allowed_boards(&self) -> crate::CellSet {
        crate::CellSet(self.allowed)
    }

    /// How a small board ended, or `None` while it is open.
    pub fn outcome_of(&self, board: crate::Cell) -> Option<Outcome> {
        let winner =
            [Mark::X, Mark::O].into_iter().find(|&it| half(self.won, it) & board.bit() != 0);
        (self.open & board.bit() == 0).then(|| winner.map_or(Outcome::Draw, Outcome::Win))
    }

    /// The winner's lines of small boards.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Line::within(crate::CellSet(half(self.won, self.turn.opponent())))
    }

    #[inline]
    const fn empty_places(&self, board: usize) -> u16 {
        !(self.boards[board] | self.boards[board] >> 16) as u16 & FULL
    }

    #[inline]
    fn each_move(&self) -> impl Iterator<Item = Cell> {
        bits(self.allowed)
            .flat_map(|board| bits(self.empty_places(board)).map(move |place| CELLS[board][place]))
    }

    fn refusal(&self, cell: Cell) -> Option<PlayError> {
        let (board, place) = locate(cell);
        match () {
            () if cell.column() >= 9 || cell.row() >= 9 => Some(PlayError::OffBoard),
            () if self.empty_places(board) >> place & 1 == 0 => Some(PlayError::Taken),
            () if self.open >> board & 1 == 0 => Some(PlayError::ClosedBoard),
            () if self.allowed >> board & 1 == 0 => Some(PlayError::OtherBoard),
            () => None,
        }
    }

    #[inline]
    fn after_legal(&self, cell: Cell) -> Self {
        let (mut next, (board, place)) = (*self, locate(cell));
        next.boards[board] |= 1 << (place + 16 * self.turn as usize);
        next.judge(board, self.turn);
        next.send_to(1 << place);
        next
    }

    /// Plays an open game out on bare sets of cells, with no board made for each move.
    #[inline]
    fn random_ending(&self, mut roll: impl FnMut() -> u32) -> Outcome {
        let (mut turn, sides) = (self.turn, [Mark::X, Mark::O]);
        let mut marks = sides.map(|mark| self.boards.map(|board| half(board, mark)));
        let mut won = sides.map(|mark| half(self.won, mark));
        // A closed board has no free cell, and neither has the tenth, which stands for any.
        let mut free = [0; 10];
        bits(self.open).for_each(|board| free[board] = self.empty_places(board));
        let mut left: usize = free.into_iter().map(masks::count).sum();
        let mut board =
            if self.allowed.is_power_of_two() { self.allowed.ilog2() as usize } else { 9 };
        while left > 0 {
            let roll = roll();
            let mut n = below(roll, masks::count(free[board]));
            if free[board] == 0 {
                let (ticket, mut passed) = (below(roll, left), 0);
                (board, n) = (0, ticket);
                for &cells in &free[..8] {
                    passed += masks::count(cells);
                    (board, n) =
                        (board + usize::from(passed <= ticket), n.min(ticket.wrapping_sub(passed)));
                }
            }
            let (place, side) = (nth(free[board], n), turn as usize);
            marks[side][board] |= 1 << place;
            (free[board], left) = (free[board] ^ 1 << place, left - 1);
            if masks::has_line(marks[side][board]) {
                won[side] |= 1 << board;
                if masks::has_line(won[side]) {
                    return Outcome::Win(turn);
                }
                left -= masks::count(core::mem::take(&mut free[board]));
            }
            (board, turn) = (place, turn.opponent());
        }
        Outcome::Draw
    }

    /// Closes a small board, if `mark` has won it or it is full.
    #[inline]
    fn judge(&mut self, board: usize, mark: Mark) {
        let is_won = masks::has_line(half(self.boards[board], mark));
        self.won |= u32::from(is_won) << (board + 16 * mark as usize);
        self.open &= !(u16::from(is_won | (self.empty_places(board) == 0)) << board);
    }

    /// Passes the turn, and sends the other side to these small boards.
    #[inline]
    fn send_to(&mut self, boards: u16) {
        let allowed = if boards & self.open == 0 { self.open } else { boards & self.open };
        self.allowed = if masks::has_line(half(self.won, self.turn)) { 0 } else { allowed };
        self.turn = self.turn.opponent();
    }
}

impl_relative!(Ultimate, "ultimate", Cell);
impl_position!(Ultimate {
    moves: CellSet,
    log: [Cell = Cell::at(0, 0); 81],
    repeats: false,
    state: {
        #[inline]
        fn moves(&self) -> impl Iterator<Item = Cell> {
            self.each_move()
        }

        #[inline]
        fn after(&self, cell: Cell) -> Self {
            self.after_legal(cell)
        }

        #[inline]
        fn play_out(&self, roll: impl FnMut() -> u32) -> Outcome {
            self.outcome().unwrap_or_else(|| self.random_ending(roll))
        }
    }
});

impl FromStr for Ultimate {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        const NO_BOARD: &str = "the small board to play in matters: give the moves, or add \" @\" and its number, 1 to 9, or \" @any\"";

        let (grid, target) = split_at_sign(text);
        let (marks, turn) = text::read_grid(grid, 9, 9)?;
        let (mut game, mut counts) = (Self::new(), [0; 2]);
        for (index, mark) in marks.enumerate().filter_map(|(index, mark)| Some((index, mark?))) {
            let (board, place) = locate(Cell::at(index % 9, index / 9));
            game.boards[board] |= 1 << (place + 16 * mark as usize);
            game.judge(board, mark);
            counts[mark as usize] += 1;
        }
        if half(game.won, Mark::X) & half(game.won, Mark::O) != 0 {
            return Err(BoardError::Unreachable("both sides have a line in one small board").into());
        }
        let [x, o] = [Mark::X, Mark::O].map(|mark| Side {
            marks: counts[mark as usize],
            has_line: masks::has_line(half(game.won, mark)),
        });
        game.turn = setup::check(x, o, turn)?.opponent();
        let named = target.and_then(|target| target.parse::<crate::Cell>().ok());
        game.send_to(named.map_or(FULL, crate::Cell::bit));
        let is_clear =
            target.map_or(counts == [0; 2] || game.outcome().is_some(), |it| it == "any");
        Ok((is_clear || named.is_some())
            .then_some(game)
            .ok_or(BoardError::Unreachable(NO_BOARD))?)
    }
}

impl fmt::Display for Ultimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = text::Grid(self.marks(), 9, self.turn);
        match self.allowed.count_ones() {
            1 => text::pad(f, format_args!("{grid} @{}", self.allowed.trailing_zeros() + 1)),
            2.. if self.boards != [0; 9] => text::pad(f, format_args!("{grid} @any")),
            _ => text::pad(f, format_args!("{grid}")),
        }
    }
}
