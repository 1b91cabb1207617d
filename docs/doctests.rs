//! Runs the manual's Rust as doctests.

#[cfg(doctest)]
#[doc = include_str!("library.md")]
struct Library;
