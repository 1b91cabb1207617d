//! What JavaScript calls. These doc comments become the TypeScript declarations' own.

mod analysis;
mod board;
mod bot;
mod game;
#[cfg(feature = "full")]
mod read;
mod statistics;
