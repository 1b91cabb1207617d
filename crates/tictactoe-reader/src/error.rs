//! Why some text is not a position, and which setting would help.

use thiserror::Error;
use tictactoe_games::{BoardError, Mark, Rows, Variant};

use crate::{Quoted, Size};

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReadError {
    /// There is nothing to read.
    #[error("there is no position here")]
    Blank,
    /// The text is far longer than any position.
    #[error("this is too long to be a position")]
    TooLong,
    /// Something stands where a cell should.
    #[error("{found} is not a cell: write X, O or . for an empty one")]
    Symbol {
        /// The first such thing.
        found: Quoted,
    },
    /// The cells are numbers, and no codes were given.
    #[error("the cells are numbers, and nothing says which is X, which O and which empty")]
    Numbers,
    /// Codes were given, and a cell is none of them.
    #[error("{found} is not one of the three codes")]
    NotACode {
        /// The first such cell.
        found: Quoted,
    },
    /// There are too many or too few cells or rows.
    #[error("the cells do not make a {expected} board{}", tally(*found, *expected))]
    Layout {
        /// The game's board.
        expected: Size,
        /// How many cells there are, where that is plain and is what is wrong.
        found: Option<usize>,
    },
    /// The spaces could be padding or empty cells, and the boards would differ.
    #[error("the spaces can be read in more than one way: write . for each empty cell")]
    Ambiguous,
    /// The side to move is given, but is not a side.
    #[error("{found} is not a side to move: write X or O")]
    Turn {
        /// What was given.
        found: Quoted,
    },
    /// The side to move is given twice, and the two differ.
    #[error("this gives two different sides to move")]
    TwoTurns,
    /// O is said to have started, and the counts say otherwise.
    #[error("X has {x} marks and O has {o}, so O cannot have started")]
    NotStartedByO {
        /// X's marks.
        x: usize,
        /// O's marks.
        o: usize,
    },
    /// The text is clear, but no game reaches it.
    #[error("{reason}")]
    Impossible {
        /// What is wrong with it.
        reason: BoardError,
        /// The side to move that would make it possible, if one would.
        other_turn: Option<Mark>,
    },
}

fn tally(found: Option<usize>, expected: Size) -> String {
    found.map(|found| format!(": found {found}, not {}", expected.cells())).unwrap_or_default()
}

/// The setting that may settle an error. Each frontend has its own name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Say which codes stand for X, O and empty.
    Codes,
    /// Choose a game with another size of board.
    Game,
    /// Say that this side is to move, or who started.
    Turn(Mark),
    /// Say who is to move.
    AnyTurn,
    /// Say which column holds the positions.
    BoardColumn,
    /// Say which column gives the side to move.
    TurnColumn,
    /// Count rows from this edge.
    Rows(Rows),
    /// Choose a game with other rules.
    Rules,
    /// Choose this game.
    ThisGame(Variant),
}

impl ReadError {
    /// The setting that may settle it, if there is one.
    pub fn hint(&self) -> Option<Hint> {
        match self {
            Self::Numbers | Self::NotACode { .. } => Some(Hint::Codes),
            Self::Layout { .. } => Some(Hint::Game),
            Self::Impossible { other_turn, .. } => other_turn.map(Hint::Turn),
            _ => None,
        }
    }
}
