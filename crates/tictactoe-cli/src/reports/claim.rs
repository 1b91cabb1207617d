//! The report of `verify`.

use std::io::{self, Write};

use serde::Serialize;
use tictactoe_checker::Claim;
use tictactoe_games::Move;

use super::csv::Row;
use super::{Report, note};

/// The claim comes from the checker, so it rests on nothing else.
#[derive(Serialize)]
pub struct ClaimReport {
    game: String,
    board: String,
    turn: char,
    value: String,
    /// If it was asked for: the strategy's move, or none if the game is over.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "a field that is left out differs from null")]
    pub mv: Option<Option<Move>>,
}

impl ClaimReport {
    pub fn new(claim: &Claim) -> Self {
        let value = claim.value().to_string();
        Self { game: claim.game(), board: claim.board(), turn: claim.turn(), value, mv: None }
    }
}

impl Report for ClaimReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        note(out, "Game", &self.game)?;
        note(out, "Board", &self.board)?;
        note(out, "Value", format_args!("a {} for {}, who is to move", self.value, self.turn))?;
        match self.mv {
            Some(Some(mv)) => note(out, "Move", mv),
            Some(None) => note(out, "Move", "none, since the game is over"),
            None => Ok(()),
        }
    }

    fn csv(&self, row: &mut Row) {
        // The game has commas.
        row.field("game", self.game.replace(',', "x"));
        row.field("board", &self.board);
        row.field("turn", self.turn);
        row.field("value", &self.value);
        if let Some(mv) = self.mv {
            row.field("move", crate::english::joined(mv, ""));
        }
    }
}
