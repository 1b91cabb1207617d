use core::fmt;
use core::str::FromStr;

use super::impl_relative;
use crate::play::position::impl_position;
use crate::{Board, Cell, CellSet, Line, Mark, Outcome, ParseBoardError, PlayError};

/// Misère tic-tac-toe: whoever completes a line loses. Its text is that of the 3×3 [`Board`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Misere(Board);

impl Misere {
    /// The empty board, with `starter` to move.
    pub const fn starting_with(starter: Mark) -> Self {
        Self(Board::starting_with(starter))
    }

    /// The side to move. When the game is over, the side that would be next.
    pub const fn turn(&self) -> Mark {
        self.0.turn()
    }

    /// How the game ended, or `None` while it goes on. The winner is the side with no line.
    pub fn outcome(&self) -> Option<Outcome> {
        let turned = |it: Outcome| it.winner().map_or(it, |maker| Outcome::Win(maker.opponent()));
        self.0.outcome().map(turned)
    }

    /// The moves that [`play`](Self::play) accepts.
    pub fn legal_moves(&self) -> CellSet {
        self.0.legal_moves()
    }

    /// The columns and the rows: `(3, 3)`.
    pub const fn size(&self) -> (usize, usize) {
        (3, 3)
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> [Option<Mark>; 9] {
        self.0.marks()
    }

    /// The lines that ended the game.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        self.0.winning_lines()
    }

    fn refusal(&self, cell: Cell) -> Option<PlayError> {
        self.0.after(cell).err()
    }

    fn after_legal(&self, cell: Cell) -> Self {
        Self(self.0.after(cell).unwrap_or(self.0))
    }
}

impl_relative!(Misere, "misere", Cell);
impl_position!(Misere { moves: CellSet, log: [Cell = Cell::ALL[0]; 9], repeats: false });

impl FromStr for Misere {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        use crate::BoardError::{PlayAfterWin, TwoWinners, Unreachable};

        // Those two messages would call the side with a line the winner.
        text.parse().map(Self).map_err(|error| match error {
            ParseBoardError::Impossible(PlayAfterWin { .. } | TwoWinners) => {
                Unreachable("the game went on after a line was made").into()
            }
            other => other,
        })
    }
}

impl fmt::Display for Misere {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
