#![doc = include_str!("../README.md")]
#![cfg_attr(feature = "training", allow(missing_docs))]

mod adviser;
mod board;
mod engine;
mod limits;
mod network;
mod player;
mod report;
mod search;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use engine::{Engine, OutOfMemory};
pub use limits::Limits;
pub use player::Player;
pub use report::{Line, Report};

/// A large array, made on the heap without passing through the stack.
fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the length is N"))
}
