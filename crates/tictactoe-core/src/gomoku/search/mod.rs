//! Proofs under every rule set. They share no shortcut with the m,n,k search, which relies on an
//! extra stone never hurting its owner. Each shortcut here has its argument beside it.
//!
//! | Term | Meaning |
//! |---|---|
//! | attacker, defender | the side that is asked to force a win, and the other |
//! | four | a move after which the attacker can make five |
//! | win by fours | a win in which every move before the five is a four (VCF) |
//! | forcing move | a move after which a pass would lose to a win by fours |
//! | quiet move | any other |
//!
//! Each module imports only from those above it.
//!
//! | Module | Holds |
//! |---|---|
//! | `lines` | the board, with make and unmake |
//! | `tactics` | what a move does, with no search |
//! | `adviser`, `proof` | what the advised search asks of an engine, and what it keeps |
//! | `state` | what the searches share |
//! | `fours` | wins by fours |
//! | `deepening` | wins by forcing moves, and the exhaustive search |
//! | `root` | the way in, which shares the nodes among those |
//! | `advised` | wins whose moves an engine suggests |

#[cfg(feature = "prover")]
mod advised;
#[cfg(feature = "prover")]
mod adviser;
mod deepening;
mod fours;
mod lines;
#[cfg(feature = "prover")]
mod proof;
mod root;
mod state;
mod tactics;

#[cfg(feature = "prover")]
pub use adviser::{Advice, Adviser};
pub(super) use lines::{Lines, Weights, heaviest_first};
pub use state::ClubSearch;
