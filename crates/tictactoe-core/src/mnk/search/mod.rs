//! The search behind the solver and the players.
//!
//! Everything here answers one question: can the *attacker* force a win against the *defender*?
//!
//! | Layer | Modules |
//! |---|---|
//! | The position, as live lines | `bits`, `layout`, `node`, `symmetry` |
//! | Knowledge that needs no search | `pairing`, `simplify`, `choices` |
//! | Move ordering | `potential`, `heat` |
//! | Searches, each using those before it | `forcing`, `relaxed`, `exact` |
//! | What they share | `table`, `budget`, `proof` |
//! | The players' estimates | `lookahead` |
//! | The way in | `engine` |

mod bits;
mod budget;
mod choices;
mod engine;
mod exact;
mod forcing;
mod heat;
mod layout;
mod lookahead;
mod node;
mod pairing;
mod potential;
mod proof;
mod relaxed;
mod simplify;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

pub(super) use engine::{Engine, Player, with_engine};
pub(super) use lookahead::{Ranking, Sight};
use proof::Proof;

/// One run of the search, with room for `64 * C` cells and `64 * L` lines.
struct Search<'a, const C: usize, const L: usize> {
    layout: &'a layout::Layout<C, L>,
    symmetries: symmetry::Symmetries<C>,
    table: table::Table<'a, C>,
    budget: budget::Budget<'a>,
}
