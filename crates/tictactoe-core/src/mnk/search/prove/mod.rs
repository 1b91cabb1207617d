//! The searches that prove whether the *attacker* can force a win against the *defender*.
//!
//! | Layer | Modules |
//! |---|---|
//! | Questions, answers and the transposition table | `proof`, `team`, `table`, `state` |
//! | Knowledge that needs no search | `must_play`, `simplify`, `matching`, `pairing` |
//! | Move ordering and tuned numbers, on which no proof depends | `ordering`, `tuning` |
//! | Searches, each using those before it | `forcing`; `maker_breaker` with its `replies`; `exact` |
//! | The search for a win within some number of moves | `within` |

mod exact;
mod forcing;
mod maker_breaker;
mod matching;
mod must_play;
mod ordering;
mod pairing;
mod proof;
mod replies;
mod simplify;
mod state;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod tuning;
mod within;

pub use state::Search;
pub use team::Team;
#[cfg(feature = "prover")]
pub use {
    matching::Matching,
    must_play::MustPlay,
    ordering::Weights,
    pairing::refute_at_once,
    proof::{Attacks, Proof},
    replies::Observer,
    tuning::Tuning,
};
