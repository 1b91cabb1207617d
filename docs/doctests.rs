//! Runs the Rust in the manual and the READMEs as doctests.

#[cfg(doctest)]
#[doc = include_str!("library.md")]
struct Library;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../README.ko.md")]
struct KoreanReadme;
