//! The 3×3 players. Each is a policy, from which both its play and its exact odds follow.

mod bot;
mod levels;
mod odds;
mod policy;
mod rules;

pub use bot::Bot;
pub use odds::Odds;
pub use policy::{Policy, Weights};
pub use rules::Rule;
