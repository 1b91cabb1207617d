//! The search behind the solver and the players. `docs/solver.md` has a glossary.
//!
//! Each module imports only from those above it.
//!
//! | Module | Holds |
//! |---|---|
//! | `position` | a position as its live lines, and what can be read from it without a search |
//! | `prove` | the searches that answer "can the attacker force a win?" exactly |
//! | `estimate` | the players' depth-limited search, which proves nothing |
//! | `oracle` | the further questions that `tictactoe-prover` asks |
//! | `root` | the way in, which hides how wide a search a board needs |

mod estimate;
#[cfg(feature = "prover")]
mod oracle;
// `crate::prover` makes these two public, but hidden.
#[cfg_attr(feature = "prover", allow(missing_docs, missing_debug_implementations))]
mod position;
#[cfg_attr(feature = "prover", allow(missing_docs, missing_debug_implementations))]
mod prove;
mod root;

pub use estimate::{Lookahead, Ranking};
pub use root::{RootSearch, with_search};

/// What our other crates need.
#[cfg(feature = "prover")]
pub mod exports {
    pub use super::oracle::{Marks, Oracle};
    pub use super::position::{Bits, Layout, Node, Symmetries};
    pub use super::prove::{
        Attacks, Matching, MustPlay, Observer, Proof, Search as LineSearch, Team, Tuning, Weights,
        refute_at_once,
    };
    pub use super::root::{AnyWidth, RootSearch, with_team, with_width};
}
