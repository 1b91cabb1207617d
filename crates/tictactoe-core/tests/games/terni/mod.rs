//! Terni lapilli, under each set of rules.

mod board;
mod history;
mod players;
mod repetition;
mod solver;

use std::collections::BTreeSet;

use tictactoe_core::terni::{Board, Rules};

use crate::support::{MARKS, reachable};

#[track_caller]
fn parse(rules: Rules, text: &str) -> Board {
    Board::parse(rules, text).unwrap()
}

/// Every position, with either starter.
fn positions(rules: Rules) -> BTreeSet<Board> {
    MARKS.into_iter().flat_map(|starter| reachable(Board::starting_with(rules, starter))).collect()
}

/// Every position under all the rules.
fn all_positions() -> impl Iterator<Item = Board> {
    Rules::ALL.iter().flat_map(|&rules| positions(rules))
}
