//! What the advised search asks of an engine.

use crate::gomoku::{Board, Cell, CellSet};

/// Whatever suggests the moves. It tells `spend` the nodes that it has visited since it last did,
/// and gives up when that returns true.
pub trait Adviser {
    /// A move that is likely to win for the side to move, other than those that are `refuted`.
    /// It searches `patience` times as long as usual.
    fn attack(
        &mut self,
        board: &Board,
        refuted: CellSet,
        patience: u64,
        spend: &mut dyn FnMut(u64) -> bool,
    ) -> Option<Advice>;

    /// The move that is likeliest to save the side to move.
    fn defence(&mut self, board: &Board, spend: &mut dyn FnMut(u64) -> bool) -> Option<Advice>;
}

/// A move that an [`Adviser`] suggests.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// The move.
    pub cell: Cell,
    /// The reply that is likeliest to refute it.
    pub reply: Option<Cell>,
    /// The expected result for the side that plays it, from 0 to 1.
    pub chance: f64,
}
