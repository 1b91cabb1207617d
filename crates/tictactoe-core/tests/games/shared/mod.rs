//! What all three games have in common.

mod game;
#[cfg(feature = "serde")]
mod saving;
mod text;
