//! The searches that prove whether the *attacker* can force a win against the *defender*.
//!
//! | Layer | Modules |
//! |---|---|
//! | Questions, answers and the transposition table | `proof`, `table`, `state` |
//! | Knowledge that needs no search | `pairing`, `simplify`, `must_play` |
//! | Move ordering, on which no proof depends | `ordering` |
//! | Searches, each using those before it | `forcing`, `maker_breaker`, `exact` |

mod exact;
mod forcing;
mod maker_breaker;
mod must_play;
mod ordering;
mod pairing;
mod proof;
mod simplify;
mod state;
mod table;
#[cfg(test)]
mod tests;

pub use proof::Attacks;
pub use state::Search;
