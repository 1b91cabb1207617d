//! The report of `verify`.

use std::io::{self, Write};

use serde::Serialize;
use tictactoe_checker::Claim;

use super::csv::Row;
use super::{Report, note};

/// Every field comes from the checker, so the report rests on nothing else.
#[derive(Serialize)]
pub struct ClaimReport {
    game: String,
    board: String,
    turn: char,
    value: String,
}

impl ClaimReport {
    pub fn new(claim: &Claim) -> Self {
        let value = claim.value().to_string();
        Self { game: claim.game(), board: claim.board(), turn: claim.turn(), value }
    }
}

impl Report for ClaimReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        note(out, "Game", &self.game)?;
        note(out, "Board", &self.board)?;
        note(out, "Value", format_args!("a {} for {}, who is to move", self.value, self.turn))
    }

    fn csv(&self, row: &mut Row) {
        // The game has commas.
        row.field("game", self.game.replace(',', "x"));
        row.field("board", &self.board);
        row.field("turn", self.turn);
        row.field("value", &self.value);
    }
}
