//! What a game of the core supplies, beyond `Position`, to be played here.

#[cfg(feature = "bigger")]
use tictactoe_core::gomoku;
use tictactoe_core::gomoku::Forbidden;
use tictactoe_core::{BoardError, Game, Mark, ParseBoardError, Position, UnsupportedDifficulty};

use super::AnyBoard;
use crate::analysis::Analysis;
use crate::board::SmallBoard;
use crate::error::VariantError;
use crate::level::Level;
use crate::limits::Stop;
use crate::notation::{Grid, Move, Rows};

/// A board of the core. Where a method takes `self` only to know the game, it says "this game".
pub(crate) trait Playable: Position {
    /// The names that pick a game of this kind, for help and completions.
    const NAMES: &[&str];
    /// Whether cells are called 1 to 9, and not by column and row.
    const IS_NUMBERED: bool = false;
    /// Whether a move may pick up a stone.
    const HAS_SHIFTS: bool = false;
    /// Whether every answer comes from a table, and so at once.
    const IS_SOLVED: bool = false;
    /// Whether O may make the first move.
    const EITHER_STARTS: bool = true;
    /// Whether a position can come round again.
    const CAN_REPEAT: bool = Self::HAS_SHIFTS;
    /// Whether its own player has the level `Master`, which thinks until it is stopped.
    const HAS_MASTER: bool = false;
    /// The side of the squares into which its grid is divided, if it is.
    const BLOCK_SIDE: Option<usize> = None;
    /// The bits in each of its [`extras`](Self::extras).
    #[cfg(feature = "learning")]
    const EXTRA_PLANES: usize = 0;

    /// The core's player.
    type Bot: Send + 'static;

    /// The empty board of the game with this name. `Unknown` lets another kind try.
    fn named(name: &str) -> Result<AnyBoard, VariantError>;

    /// The name that picks this game.
    fn name(&self) -> String;

    /// This game's name for people, and its rules in a line.
    fn title(&self) -> String;

    /// How many in a row win this game.
    fn k(&self) -> usize {
        3
    }

    /// This game's empty board.
    fn empty(&self, first: Mark) -> AnyBoard;

    /// This game's position with these marks, in reading order. With no `turn`, X started.
    fn with_marks(
        &self,
        marks: &[Option<Mark>],
        turn: Option<Mark>,
    ) -> Result<AnyBoard, BoardError>;

    /// For each cell, what the rules depend on beside its mark. In most games there is nothing.
    #[cfg(feature = "learning")]
    fn extras(&self) -> Vec<u8> {
        Vec::new()
    }

    /// This game's position with these marks and [`extras`](Self::extras).
    #[cfg(feature = "learning")]
    fn with_extras(
        &self,
        marks: &[Option<Mark>],
        turn: Mark,
        _: &[u8],
    ) -> Result<AnyBoard, BoardError> {
        self.with_marks(marks, Some(turn))
    }

    /// Where each symmetry takes each cell, unless they are those of a flat board.
    #[cfg(feature = "learning")]
    fn symmetries() -> Option<Vec<Vec<usize>>> {
        None
    }

    /// This game's position that `text` describes.
    fn parse(&self, text: &str) -> Result<AnyBoard, ParseBoardError>;

    /// The cells of each winning line.
    fn lines(&self, grid: Grid) -> Vec<Vec<Move>>;

    /// The points forbidden to the side to move, if this game is under club rules.
    fn forbidden(&self, _: Grid) -> Option<Vec<(Move, Forbidden)>> {
        None
    }

    fn next_to_vanish(&self, _: Grid) -> Vec<Move> {
        Vec::new()
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        Vec::new()
    }

    /// The same position on the board that every rule set of five in a row shares, if it is one.
    #[cfg(feature = "bigger")]
    fn five_in_a_row(&self) -> Option<gomoku::Board> {
        None
    }

    /// The same position as one of an m,n,k-game, if it is one.
    #[cfg(feature = "bigger")]
    fn mnk(&self) -> Option<tictactoe_core::mnk::Board> {
        None
    }

    fn bot(level: Level, seed: u64) -> Result<Self::Bot, UnsupportedDifficulty>;

    /// Tells `bot` about how many nodes its next search will get, so that it prepares no more memory than that needs.
    fn expect_nodes(_: &mut Self::Bot, _: u64) {}

    /// The move that `bot` picks in an unfinished game. `stop` hurries it.
    fn choose(bot: &mut Self::Bot, game: &Game<Self>, stop: Stop<'_>) -> Option<Self::Move>;

    /// Each move that `choose` might give, with its probability.
    fn choices(bot: &Self::Bot, game: &Game<Self>, stop: Stop<'_>) -> Vec<(Self::Move, f64)>;

    /// The exact score of every move, from the table of a game that [is solved](Self::IS_SOLVED).
    /// Other games give `None`, and are searched.
    fn exact_analysis(_: &Game<Self>, _: Grid) -> Option<Analysis> {
        None
    }

    /// A move of the core, as this crate hands it out.
    fn from_core(mv: Self::Move, grid: Grid) -> Move;

    /// The core's form of a move, if it has one.
    fn to_core(mv: Move) -> Option<Self::Move>;

    fn grid(&self, counted_from: Rows) -> Grid {
        let (columns, rows) = self.size();
        Grid {
            columns: columns as u8,
            rows: rows as u8,
            is_numbered: Self::IS_NUMBERED,
            has_shifts: Self::HAS_SHIFTS,
            counted_from,
        }
    }

    fn each_from_core(moves: impl IntoIterator<Item = Self::Move>, grid: Grid) -> Vec<Move> {
        moves.into_iter().map(|mv| Self::from_core(mv, grid)).collect()
    }
}

/// The marks of a 3×3 board. With too few or too many, the core's error for that.
pub(super) fn nine(marks: &[Option<Mark>]) -> Result<[Option<Mark>; 9], BoardError> {
    marks.try_into().map_err(|_| wrong_count((3, 3), marks))
}

/// The core's error for marks that do not fill a board of this size.
pub(super) fn wrong_count((columns, rows): (usize, usize), marks: &[Option<Mark>]) -> BoardError {
    use tictactoe_core::mnk::{Board, Shape};

    let shape = Shape::new(columns, rows, 3).expect("a game's size is within the limits");
    Board::from_marks(shape, marks.iter().copied()).expect_err("the count is wrong")
}
