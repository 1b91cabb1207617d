use std::fmt;
use std::str::FromStr;

use tictactoe_core::Position;

use crate::error::{MoveError, VariantError};
use crate::level::Level;
use crate::notation::{Grid, Move, Rows};
use crate::rules::{self, AnyBoard, Playable, dispatch};

/// A game, chosen by name, and how its cells are named. The default is tic-tac-toe.
///
/// ```
/// use tictactoe_games::{Rows, Variant};
///
/// let variant: Variant = "4x3x3".parse()?;
/// assert_eq!((variant.to_string(), variant.size()), ("4,3,3".into(), (4, 3)));
/// assert_eq!(variant.parse_move("a1")?.target(), 0);
/// assert_eq!(variant.with_rows(Rows::Bottom).parse_move("a1")?.target(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variant {
    /// The empty board, with X to move.
    pub(crate) empty: AnyBoard,
    pub(crate) rows: Rows,
}

impl Variant {
    /// The games that have a name. Any shape, such as `4,4,3`, is a game too.
    pub fn names() -> impl Iterator<Item = &'static str> {
        rules::NAMES.iter().copied().flatten().copied()
    }

    /// The same game, with the names of cells counting rows from this edge.
    #[must_use]
    pub const fn with_rows(self, rows: Rows) -> Self {
        Self { rows, ..self }
    }

    /// The edge from which the names of cells count rows.
    pub const fn rows(&self) -> Rows {
        self.rows
    }

    /// Whether `other` is the same game, however each names its cells.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.empty == other.empty
    }

    /// Its name for people, and its rules in a line of English.
    pub fn title(&self) -> String {
        dispatch!(AnyBoard, &self.empty, |board| board.title())
    }

    /// The columns and the rows of the board.
    pub fn size(&self) -> (usize, usize) {
        dispatch!(AnyBoard, &self.empty, |board| Position::size(board))
    }

    /// How many in a row win.
    pub fn k(&self) -> usize {
        dispatch!(AnyBoard, &self.empty, |board| Playable::k(board))
    }

    /// The side of the squares into which the grid is divided: ultimate's small boards, or Qubic's layers.
    pub fn block_side(&self) -> Option<usize> {
        dispatch!(AnyBoard, self.empty, |_: P| P::BLOCK_SIDE)
    }

    /// Whether cells are called 1 to 9, and not by column and row.
    pub fn is_numbered(&self) -> bool {
        self.grid().is_numbered
    }

    /// Whether every answer comes from a table, so that no search takes noticeable time.
    pub fn is_solved(&self) -> bool {
        dispatch!(AnyBoard, self.empty, |_: P| P::IS_SOLVED)
    }

    /// Whether it is five in a row on a square board, where X is black and O is white.
    pub fn is_five_in_a_row(&self) -> bool {
        let (columns, rows) = self.size();
        self.k() == 5 && columns == rows && columns >= 5
    }

    /// The levels that play it differently from one another, in the order of [`Level::ALL`].
    ///
    /// That includes those that need the feature `engine`, whether or not it is on.
    pub fn levels(&self) -> Vec<Level> {
        let has = |level: &Level| match level {
            Level::Rules => *self == Self::default().with_rows(self.rows),
            Level::Expert => self.is_five_in_a_row(),
            Level::Master => {
                self.is_five_in_a_row() || dispatch!(AnyBoard, self.empty, |_: P| P::HAS_MASTER)
            }
            _ => true,
        };
        Level::ALL.iter().copied().filter(has).collect()
    }

    /// Each cell in reading order from the top left, as the move that marks it.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Move> + Clone + use<> {
        let grid = self.grid();
        (0..grid.cell_count()).map(move |cell| grid.between(None, cell))
    }

    /// The cell in this column and row, each from 0 at the top left, if the board has it.
    pub fn cell(&self, column: usize, row: usize) -> Option<Move> {
        let (columns, rows) = self.size();
        (column < columns && row < rows).then(|| self.grid().between(None, row * columns + column))
    }

    /// The number that each row has in the names of its cells, from the top row down.
    pub fn row_numbers(&self) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let grid = self.grid();
        (0..grid.rows).map(move |row| usize::from(grid.flipped(row)) + 1)
    }

    /// Every move that can be written, legal or not, in order: the [`cells`](Self::cells) first.
    pub fn all_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let grid = self.grid();
        let origins = 0..if grid.has_shifts { grid.cell_count() } else { 0 };
        let shifts = origins.flat_map(move |from| {
            let targets = (0..grid.cell_count()).filter(move |&to| to != from);
            targets.map(move |to| grid.between(Some(from), to))
        });
        self.cells().chain(shifts)
    }

    /// Reads a move's name, in either case.
    ///
    /// # Errors
    /// If it is not how this game's moves are written, or is off the board.
    pub fn parse_move(&self, name: &str) -> Result<Move, MoveError> {
        self.grid().parse(name)
    }

    pub(crate) fn grid(&self) -> Grid {
        dispatch!(AnyBoard, &self.empty, |board| board.grid(self.rows))
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self { empty: tictactoe_core::Board::new().into(), rows: Rows::Top }
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(name: &str) -> Result<Self, VariantError> {
        Ok(Self { empty: rules::named(name.trim())?, rows: Rows::Top })
    }
}

/// The name that picks it. Tic-tac-toe is `3,3,3`, and freestyle gomoku `15,15,5`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&dispatch!(AnyBoard, &self.empty, |board| board.name()))
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variant({self}, {:?})", self.rows)
    }
}
