#[cfg_attr(not(feature = "prover"), expect(dead_code))]
pub(crate) mod lines;
#[cfg(feature = "prover")]
pub(crate) mod search;

use core::fmt;
use core::ops::RangeInclusive;
use core::str::FromStr;

use self::lines::{LINES, Side};
use super::{bits, impl_relative};
use crate::grid::{Cell, CellSet};
use crate::play::position::impl_position;
use crate::play::setup;
use crate::{BoardError, Mark, Outcome, ParseBoardError, PlayError, Score, text};

/// Qubic: four in a row in a 4×4×4 cube, on any of its 76 lines.
///
/// The layers lie side by side in a grid of 16×4: columns `a` to `d`, `e` to `h`, `i` to `l` and `m` to `p`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Qubic {
    mover: u64,
    waiter: u64,
    turn: Mark,
    is_lost: bool,
}

const fn cell_at(bit: usize) -> Cell {
    Cell::at(bit % 16, bit / 16)
}

const fn bit_of(cell: Cell) -> usize {
    cell.row() * 16 + cell.column()
}

impl Qubic {
    /// The empty board, with `starter` to move.
    pub const fn starting_with(starter: Mark) -> Self {
        Self { mover: 0, waiter: 0, turn: starter, is_lost: false }
    }

    /// The side to move. When the game is over, the side that would be next.
    pub const fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        let draw = (self.empty() == 0).then_some(Outcome::Draw);
        self.is_lost.then(|| Outcome::Win(self.turn.opponent())).or(draw)
    }

    /// The moves that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> CellSet {
        bits(if self.is_lost { 0 } else { self.empty() }).map(cell_at).collect()
    }

    /// The columns and the rows: `(16, 4)`.
    pub const fn size(&self) -> (usize, usize) {
        (16, 4)
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> [Option<Mark>; 64] {
        let sides = [(self.mover, self.turn), (self.waiter, self.turn.opponent())];
        core::array::from_fn(|bit| {
            sides.iter().find(|side| side.0 >> bit & 1 == 1).map(|side| side.1)
        })
    }

    /// The cells of each of the winner's lines.
    pub fn lines(&self) -> impl Iterator<Item = CellSet> + use<> {
        whole_lines(self.waiter).map(|line| bits(line).map(cell_at).collect())
    }

    const fn empty(&self) -> u64 {
        !(self.mover | self.waiter)
    }

    fn sides(&self) -> [Side; 2] {
        [self.mover, self.waiter].map(Side::of)
    }

    fn refusal(&self, cell: Cell) -> Option<PlayError> {
        if cell.column() >= 16 || cell.row() >= 4 {
            return Some(PlayError::OffBoard);
        }
        (self.empty() >> bit_of(cell) & 1 == 0).then_some(PlayError::Taken)
    }

    fn after_legal(&self, cell: Cell) -> Self {
        let (bit, turn) = (bit_of(cell), self.turn.opponent());
        let is_lost = lines::completes(self.mover, bit);
        Self { mover: self.waiter, waiter: self.mover | 1 << bit, turn, is_lost }
    }
}

fn whole_lines(stones: u64) -> impl Iterator<Item = u64> {
    LINES.iter().copied().filter(move |line| line & !stones == 0)
}

impl_relative!(Qubic, "qubic", Cell);
impl_position!(Qubic {
    moves: CellSet,
    log: [Cell = Cell::at(0, 0); 64],
    repeats: false,
    state: {
        fn moves(&self) -> impl Iterator<Item = Cell> {
            bits(self.empty()).map(cell_at)
        }

        fn after(&self, cell: Cell) -> Self {
            self.after_legal(cell)
        }

        fn good_moves(&self) -> impl Iterator<Item = Cell> {
            let [own, other] = self.sides();
            let urgent =
                [own.winning_cells(&other), other.winning_cells(&own), own.forcing_cells(&other).1];
            let cells = urgent.into_iter().find(|&cells| cells != 0).unwrap_or(self.empty());
            own.ranked(&other, cells).map(cell_at)
        }

        fn bounds(&self) -> RangeInclusive<Score> {
            let [own, other] = self.sides();
            let (win, loss) = (|plies| Score::Win { plies }, |plies| Score::Loss { plies });
            let (blocks, forks) = (other.winning_cells(&own), own.forcing_cells(&other).1);
            match blocks.count_ones() {
                _ if own.winning_cells(&other) != 0 => win(1)..=win(1),
                2.. => loss(2)..=loss(2),
                _ if forks != 0 && blocks & !forks == 0 => win(3)..=win(3),
                _ => loss(4)..=win(5),
            }
        }
    }
});

impl FromStr for Qubic {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let (marks, turn) = text::read_grid(text, 16, 4)?;
        let mut stones = [0_u64; 2];
        for (bit, mark) in marks.enumerate() {
            if let Some(mark) = mark {
                stones[mark as usize] |= 1 << bit;
            }
        }
        let [x, o] = stones.map(|stones| setup::Side {
            marks: stones.count_ones() as usize,
            has_line: whole_lines(stones).next().is_some(),
        });
        let turn = setup::check(x, o, turn)?;
        let (mover, waiter) = (stones[turn as usize], stones[turn.opponent() as usize]);
        match whole_lines(waiter).reduce(|shared, line| shared & line) {
            Some(0) => Err(BoardError::NoLastMove { winner: turn.opponent() }.into()),
            last_moves => Ok(Self { mover, waiter, turn, is_lost: last_moves.is_some() }),
        }
    }
}

impl fmt::Display for Qubic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::write_grid(f, self.marks().into_iter(), 16, self.turn)
    }
}
