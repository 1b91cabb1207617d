//! What JavaScript calls. These doc comments become the TypeScript declarations' own.

mod analysis;
mod arguments;
mod board;
mod bot;
mod game;
#[cfg(feature = "full")]
mod read;
#[cfg(feature = "full")]
mod record;
mod review;
mod statistics;
