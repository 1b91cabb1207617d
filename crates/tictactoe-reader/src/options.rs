//! What the text alone may not say.

use std::fmt;

use tictactoe_games::Mark;

use crate::{Codes, quote};

/// What the text alone may not say. A side to move in the text itself comes first.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether nobody chose the reader's game, so that a record is of the one that it names.
    pub is_game_open: bool,
    /// What stands for X, O and an empty cell.
    pub codes: Option<Codes>,
    /// The side that started, if not X.
    pub first: Option<Mark>,
    /// The side to move, whoever started.
    pub turn: Option<Mark>,
    /// In a table, the column of positions.
    pub board_column: Option<Column>,
    /// In a table, the column that gives the side to move.
    pub turn_column: Option<Column>,
}

/// A column of a table or a key of an object: its name, or else its number from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(pub String);

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.parse::<usize>() {
            Ok(number) => number.fmt(f),
            Err(_) => quote(&self.0).fmt(f),
        }
    }
}
