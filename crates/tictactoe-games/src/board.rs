use std::fmt;

use tictactoe_core::gomoku::Forbidden;
use tictactoe_core::{BoardError, Mark, Outcome, ParseBoardError, Position};

use crate::error::Error;
use crate::notation::{Grid, Move, Rows};
use crate::rules::{AnyBoard, Playable, dispatch};
use crate::variant::Variant;

/// A position of any game. To play on it, make a [`Game`](crate::Game).
///
/// ```
/// use tictactoe_games::{Board, Mark};
///
/// let board = Board::parse("4,2,3".parse()?, "xo../.x..")?;
/// assert_eq!((board.to_string(), board.turn()), ("XO../.X..".into(), Mark::O));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) position: AnyBoard,
    pub(crate) rows: Rows,
}

/// One of the nine boards of ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SmallBoard {
    /// How it ended, or `None` while it is open.
    pub outcome: Option<Outcome>,
    /// Whether the side to move may play in it.
    pub is_allowed: bool,
}

impl Board {
    /// The empty board, with X to move.
    pub const fn new(Variant { empty, rows }: Variant) -> Self {
        Self { position: empty, rows }
    }

    /// The empty board, with `first` to move.
    ///
    /// # Errors
    /// For O, under rules in which black always starts.
    pub fn starting_with(Variant { empty, rows }: Variant, first: Mark) -> Result<Self, Error> {
        dispatch!(AnyBoard, empty, |game: P| match P::EITHER_STARTS || first == Mark::X {
            true => Ok(Self { position: game.empty(first), rows }),
            false => Err(Error::BlackStarts),
        })
    }

    /// The position with these marks, in reading order. With no `turn`, X started. With one, five
    /// in a row may be a composed problem, whose counts are uneven.
    ///
    /// # Errors
    /// If no game reaches it.
    pub fn from_marks(
        Variant { empty, rows }: Variant,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<Self, BoardError> {
        let position = dispatch!(AnyBoard, empty, |game| game.with_marks(marks, turn)?);
        Ok(Self { position, rows })
    }

    /// Reads the text that `Display` writes, such as `XO./.X./...`.
    ///
    /// # Errors
    /// If it is not a position of this game.
    pub fn parse(Variant { empty, rows }: Variant, text: &str) -> Result<Self, ParseBoardError> {
        let position = dispatch!(AnyBoard, empty, |game| Playable::parse(&game, text)?);
        Ok(Self { position, rows })
    }

    /// The game that it belongs to.
    pub fn variant(&self) -> Variant {
        let empty = dispatch!(AnyBoard, &self.position, |board| board.empty(Mark::X));
        Variant { empty, rows: self.rows }
    }

    /// The side to move. When the game is over, the side that would be next.
    pub fn turn(&self) -> Mark {
        dispatch!(AnyBoard, &self.position, |board| board.turn())
    }

    /// How the game ended, or `None` while it goes on. Only a game knows of a repetition.
    pub fn outcome(&self) -> Option<Outcome> {
        dispatch!(AnyBoard, &self.position, |board| board.outcome())
    }

    /// What each cell holds, in reading order.
    pub fn marks(&self) -> Vec<Option<Mark>> {
        dispatch!(AnyBoard, &self.position, |board| Position::marks(board).collect())
    }

    /// The cells of each winning line, from one end to the other. In misère they are the loser's, and in
    /// ultimate the middle cells of three small boards.
    pub fn winning_lines(&self) -> Vec<Vec<Move>> {
        dispatch!(AnyBoard, &self.position, |board| Playable::lines(board, self.grid()))
    }

    /// The points forbidden to the side to move, in reading order, each with its reason.
    ///
    /// It is a list, perhaps empty, in standard gomoku, renju, caro and omok, and otherwise `None`.
    pub fn forbidden_points(&self) -> Option<Vec<(Move, Forbidden)>> {
        dispatch!(AnyBoard, &self.position, |board| Playable::forbidden(board, self.grid()))
    }

    /// In vanishing, the oldest mark of each side that has three, with the side to move's first.
    pub fn next_to_vanish(&self) -> Vec<Move> {
        dispatch!(AnyBoard, &self.position, |board| board.next_to_vanish(self.grid()))
    }

    /// In ultimate, the small boards in reading order. Other games have none.
    pub fn small_boards(&self) -> Vec<SmallBoard> {
        dispatch!(AnyBoard, &self.position, |board| board.small_boards())
    }

    /// The core's own board for five in a row, if that is the game, under any rules.
    #[cfg(feature = "bigger")]
    pub fn five_in_a_row(&self) -> Option<tictactoe_core::gomoku::Board> {
        dispatch!(AnyBoard, &self.position, |board| board.five_in_a_row())
    }

    /// The core's own board, for what only 3×3 has: exact odds, counts and symmetry.
    ///
    /// # Errors
    /// For any other game.
    pub const fn tictactoe(&self) -> Result<tictactoe_core::Board, Error> {
        match self.position {
            AnyBoard::Classic(board) => Ok(board),
            #[cfg(feature = "bigger")]
            _ => Err(Error::OnlyTicTacToe),
        }
    }

    /// The core's own board for an m,n,k-game, if that is the game. The prover takes it.
    ///
    /// ```
    /// use tictactoe_games::Board;
    ///
    /// let board = Board::new("gomoku".parse()?).mnk().unwrap();
    /// assert_eq!(board.shape(), "15,15,5".parse()?);
    /// assert_eq!(Board::new("renju".parse()?).mnk(), None);
    /// assert_eq!(Board::new("misere".parse()?).mnk(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "bigger")]
    pub fn mnk(&self) -> Option<tictactoe_core::mnk::Board> {
        dispatch!(AnyBoard, &self.position, |board| board.mnk())
    }

    pub(crate) fn grid(&self) -> Grid {
        dispatch!(AnyBoard, &self.position, |board| board.grid(self.rows))
    }
}

impl From<tictactoe_core::Board> for Board {
    fn from(board: tictactoe_core::Board) -> Self {
        Self { position: board.into(), rows: Rows::Top }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        dispatch!(AnyBoard, &self.position, |board| board.fmt(f))
    }
}
