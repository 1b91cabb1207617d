use super::{Board, Cell, CellSet};

/// One of the eight ways to turn or flip the board onto itself.
///
/// ```
/// use tictactoe_core::{Board, minimax};
///
/// // Look a move up for the canonical board, then map it back.
/// let board: Board = "..X/.O./X..".parse()?;
/// let symmetry = board.canonical_symmetry();
/// let found = minimax::best_move(&board.transformed(symmetry)).unwrap();
/// assert!(minimax::best_moves(&board).contains(found.transformed(symmetry.inverse())));
/// # Ok::<(), tictactoe_core::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    #[default]
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// A quarter turn anticlockwise.
    Rotate270,
    /// Swaps the left and right columns.
    FlipLeftRight,
    /// Swaps the top and bottom rows.
    FlipTopBottom,
    /// A flip about the diagonal through cells 1 and 9.
    FlipDiagonal,
    /// A flip about the diagonal through cells 3 and 7.
    FlipAntiDiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::FlipDiagonal,
        Self::FlipAntiDiagonal,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            own_inverse => own_inverse,
        }
    }
}

impl Cell {
    /// Where `symmetry` takes this cell.
    #[must_use]
    pub const fn transformed(self, symmetry: Symmetry) -> Self {
        let (left, top) = (self.column(), self.row());
        let (right, bottom) = (2 - left, 2 - top);
        let (column, row) = match symmetry {
            Symmetry::Identity => (left, top),
            Symmetry::Rotate90 => (bottom, left),
            Symmetry::Rotate180 => (right, bottom),
            Symmetry::Rotate270 => (top, right),
            Symmetry::FlipLeftRight => (right, top),
            Symmetry::FlipTopBottom => (left, bottom),
            Symmetry::FlipDiagonal => (top, left),
            Symmetry::FlipAntiDiagonal => (bottom, right),
        };
        Self::ALL[row * 3 + column]
    }
}

impl CellSet {
    /// Where `symmetry` takes these cells.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        self.iter().map(|cell| cell.transformed(symmetry)).collect()
    }
}

impl Board {
    /// This position turned or flipped.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let image = |marks| CellSet(marks).transformed(symmetry).0;
        Self::from_sides(image(self.mover()), image(self.waiter()), self.turn())
    }

    /// The one board that stands for this position and all its turns and flips: the one with the
    /// lowest [`index`](Self::index).
    #[must_use]
    pub fn canonical(&self) -> Self {
        self.transformed(self.canonical_symmetry())
    }

    /// The first of [`Symmetry::ALL`] that takes this board to its [canonical](Self::canonical) one.
    pub fn canonical_symmetry(&self) -> Symmetry {
        let lowest = Symmetry::ALL.into_iter().min_by_key(|&way| self.transformed(way).index());
        lowest.unwrap_or_default()
    }
}
