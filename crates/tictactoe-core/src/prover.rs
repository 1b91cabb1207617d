//! The searches, as our other crates use them. None of this is promised.

pub use crate::common::MoveFacts;
pub use crate::gomoku::exports::{Advice, Adviser, ClubSearch};
pub use crate::mnk::exports::{Bits, Defence, Marks, Oracle, RootSearch, Team, with_team};
pub use crate::search::{
    Answer, Bounds, Key, Player, Question, Search, Shortest, Table, analyze, shortest, solve,
    variation, wins_within,
};
