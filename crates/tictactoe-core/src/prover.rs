//! The searches, as our other crates use them. None of this is promised.

pub use crate::common::{MoveFacts, reasons_from_scores};
pub use crate::custom::questions::StateSearch;
pub use crate::gomoku::exports::{Advice, Adviser, ClubSearch};
pub use crate::mnk::exports::*;
pub use crate::relatives::qubic::search::QubicSearch;
pub use crate::search::{
    Answer, Bounds, Key, Player, Question, Search, Shortest, Table, analyze, shortest, solve,
    variation, wins_within,
};

/// For each symmetry of Qubic, where it takes each cell.
pub fn qubic_symmetries() -> impl Iterator<Item = [usize; 64]> {
    use crate::relatives::qubic::lines::{SYMMETRIES, image};

    (0..SYMMETRIES).map(|symmetry| core::array::from_fn(|cell| image(symmetry, cell)))
}
