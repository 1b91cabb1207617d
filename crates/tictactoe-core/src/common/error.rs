//! One error type for each operation, shared by every game.

use thiserror::Error;

use super::{Difficulty, Mark};

/// Why a move cannot be played. The position stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The cell already holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// The board has no such cell.
    #[error("the cell is off the board")]
    OffBoard,
    /// In terni lapilli, the mover has no stone left to place.
    #[error("all three stones are placed, so one of them must move")]
    MustShift,
    /// In terni lapilli, the mover still has a stone to place.
    #[error("no stone moves until all three are placed")]
    MustPlace,
    /// In terni lapilli, the mover has no stone where the move begins.
    #[error("the side to move has no stone there")]
    NotOwnStone,
    /// In sliding terni lapilli, the two cells are not neighbours on a line.
    #[error("a stone slides only one step along a line")]
    TooFar,
    /// These terni lapilli rules keep the first stone out of the centre.
    #[error("the first stone may not take the centre")]
    CentreBarred,
    /// In renju, X would make six or more in a row.
    #[error("the move is forbidden: overline")]
    Overline,
    /// In renju, X would make two fours.
    #[error("the move is forbidden: double-four")]
    DoubleFour,
    /// In renju X, and in omok either side, would make two threes.
    #[error("the move is forbidden: double-three")]
    DoubleThree,
    /// In ultimate, the cell's small board is won or full.
    #[error("that small board is closed")]
    ClosedBoard,
    /// In ultimate, the last move sent the mover elsewhere.
    #[error("the last move sends you to another small board")]
    OtherBoard,
}

/// Why no game can reach a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The marks do not fill the board's cells exactly.
    #[error("the board has {expected} cells, but {} were given", Given(*.found, *.expected))]
    #[non_exhaustive]
    CellCount {
        /// The cells on the board.
        expected: usize,
        /// The cells given. Counting stops at one too many.
        found: usize,
    },
    /// One side has moved at least twice more than the other.
    #[error("the sides take turns, so the counts cannot be {x} X and {o} O")]
    #[non_exhaustive]
    Counts {
        /// The X marks on the board.
        x: usize,
        /// The O marks on the board.
        o: usize,
    },
    /// The side to move already has more marks than the other.
    #[error("with counts of {x} X and {o} O, it cannot be {turn}'s turn")]
    #[non_exhaustive]
    WrongTurn {
        /// The X marks on the board.
        x: usize,
        /// The O marks on the board.
        o: usize,
        /// The side that was to move.
        turn: Mark,
    },
    /// Both sides have a line.
    #[error("there are two winners: X and O both have a line")]
    TwoWinners,
    /// The loser moved after the game was won.
    #[error("{} played on after {winner} had won", .winner.opponent())]
    #[non_exhaustive]
    PlayAfterWin {
        /// The side with a line.
        winner: Mark,
    },
    /// On a larger board, the game would have ended before all these lines were made.
    #[error("no single last move completes all of {winner}'s winning lines")]
    #[non_exhaustive]
    NoLastMove {
        /// The side with the lines.
        winner: Mark,
    },
    /// In terni lapilli, a side has more than three stones.
    #[error("{mark} has {count} stones, but each side has only three")]
    #[non_exhaustive]
    TooManyStones {
        /// The side with too many.
        mark: Mark,
        /// Its stones on the board.
        count: usize,
    },
    /// These terni lapilli rules keep the first stone out of the centre.
    #[error("{}", PlayError::CentreBarred)]
    CentreBarred,
    /// A board for five in a row is too small or too large.
    #[error("these rules need a square board, 5×5 to 20×20")]
    Side,
    /// In five in a row, no game that X started has these counts, and no side to move was given.
    #[error("with counts of {x} X and {o} O, the side to move must be stated")]
    #[non_exhaustive]
    UnstatedTurn {
        /// The X stones on the board.
        x: usize,
        /// The O stones on the board.
        o: usize,
    },
    /// In one of the [relatives](crate::relatives), it breaks a rule or leaves out what the rules need.
    #[error("{0}")]
    #[non_exhaustive]
    Unreachable(&'static str),
}

/// A count that stopped as soon as it passed the expected one.
struct Given(usize, usize);

impl core::fmt::Display for Given {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        if self.0 > self.1 { f.write_str("more") } else { self.0.fmt(f) }
    }
}

/// Why some text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character is not a cell.
    #[error("{found:?} is not a cell: write X, O or . for an empty one")]
    #[non_exhaustive]
    Symbol {
        /// The first such character.
        found: char,
    },
    /// The rows or cells do not have the board's shape.
    #[error("expected {columns}×{rows} cells, with / between the rows")]
    #[non_exhaustive]
    Layout {
        /// The cells in each row of the board.
        columns: usize,
        /// The rows of the board.
        rows: usize,
    },
    /// What follows the space does not name the side to move.
    #[error("only x or o, the side to move, may follow a space")]
    Turn,
    /// The text is well formed, but no game reaches it.
    #[error(transparent)]
    Impossible(#[from] BoardError),
}

/// Some text is not a move of this game. The message says how to write one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a move is {form}")]
pub struct ParseMoveError {
    form: &'static str,
}

impl ParseMoveError {
    pub(crate) const fn new(form: &'static str) -> Self {
        Self { form }
    }
}

/// Some text is not the name of a mark, level or other choice. The message lists the names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected one of {names}")]
pub struct ParseNameError {
    names: &'static str,
}

impl ParseNameError {
    pub(crate) const fn new(names: &'static str) -> Self {
        Self { names }
    }
}

/// A game has no player of this level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("the {difficulty} level plays only 3×3 tic-tac-toe")]
#[non_exhaustive]
pub struct UnsupportedDifficulty {
    /// The level that was asked for.
    pub difficulty: Difficulty,
}
