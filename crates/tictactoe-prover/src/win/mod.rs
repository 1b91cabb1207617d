//! Proving that one side, the *attacker*, wins.
//!
//! It is a depth-first walk of the proof tree. At the defender's turn (`defend`), a null move gives
//! a relevance zone, and only the replies inside it are answered. At the attacker's turn (`attack`),
//! a move comes from the first of these that works:
//!
//! | Source | Module |
//! |---|---|
//! | a win by fours | `forcing` |
//! | a plan that won a similar position (Kawano's simulation) | `library` |
//! | threat-space search | `threats` |
//! | the engine, or the core's solver | `advised`, `adviser`, `engine` |

mod advised;
mod adviser;
mod attack;
mod board;
mod defend;
mod engine;
mod forcing;
mod library;
mod prover;
#[cfg(test)]
mod tests;
mod threats;
mod variation;
mod zone;

pub use adviser::{Adviser, SolverAdviser};
pub use engine::EngineAdviser;
pub use prover::WinProver;
