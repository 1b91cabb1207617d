//! What lies above the searches of `mnk` and `gomoku`, written once for both.
//!
//! Each of them answers one [`Question`]: can this side force a win, after these moves, this soon?
//!
//! | Module | Holds |
//! |---|---|
//! | `budget`, `table` | what a search works with: its count of nodes, and its memory |
//! | `question` | the question, its answer, and the trait of a search |
//! | `bounds` | a position's value, from the question asked of each side |
//! | `analysis` | the value of each move |
//! | `variation` | a won game played to its end, and the shortest win |

mod analysis;
mod bounds;
mod budget;
mod question;
mod table;
mod variation;

pub use analysis::{Analysis, MoveAnalysis, analyze};
pub use bounds::{Bounds, Solution, solve};
pub use budget::{Budget, Halted};
pub use question::{Answer, Player, Question, Search};
#[cfg(feature = "prover")]
pub use table::Table;
pub use table::{Key, OwnTable, Slot};
pub use variation::{Shortest, shortest, variation, wins_within};
