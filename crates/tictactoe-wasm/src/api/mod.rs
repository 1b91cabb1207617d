//! What JavaScript calls. These doc comments become the TypeScript declarations' own.

mod analysis;
mod arguments;
mod board;
mod bot;
mod game;
#[cfg(feature = "master")]
mod read;
#[cfg(feature = "master")]
mod record;
mod review;
mod statistics;
