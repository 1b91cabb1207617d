//! Threats and forks.

use super::{Board, CellSet, masks};
use crate::Mark;

impl Board {
    /// The empty cells where `mark` would complete a line, whoever is to move.
    ///
    /// A finished game has none.
    #[inline]
    pub fn threats(&self, mark: Mark) -> CellSet {
        CellSet(masks::completions(self.cells_of(mark).0)) & self.legal_moves()
    }

    /// The empty cells where `mark` would leave itself two threats, whoever is to move.
    ///
    /// A fork wins only if the opponent cannot win first;
    /// [`minimax::reasons`](crate::minimax::reasons) takes that into account.
    ///
    /// ```
    /// use tictactoe_core::{Board, Mark};
    ///
    /// let board: Board = "X.O/.O./..X".parse()?;
    /// assert_eq!(board.forks(Mark::X).first(), Some("7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forks(&self, mark: Mark) -> CellSet {
        let (own, empty) = (self.cells_of(mark).0, self.legal_moves());
        (empty - self.threats(mark))
            .filter(|cell| masks::count(masks::completions(own | cell.bit()) & empty.0) >= 2)
    }
}
