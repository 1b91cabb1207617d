//! The part that every report on a position begins with.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use tictactoe_core::{Game, Mark, Outcome};

use super::csv::Row;
use super::{AsText, note};
use crate::games::{Playable, Verdict};
use crate::grid::Grid;
use crate::words;

/// A position, and how the game stands there.
pub struct Standing<P> {
    pub position: P,
    /// The game's, which unlike the position's may be a draw by repetition.
    outcome: Option<Outcome>,
    verdict: Verdict,
}

impl<P: Playable> Standing<P> {
    pub fn new(game: &Game<P>, verdict: Verdict) -> Self {
        Self { position: *game.position(), outcome: game.outcome(), verdict }
    }

    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn text(&self, out: &mut impl Write) -> io::Result<()> {
        note(out, "Board", self.position)?;
        writeln!(out, "\n{}\n", Grid::plain(&self.position).lines.join("\n"))?;
        if let Some(outcome) = self.outcome {
            return note(out, "Result", words::result(outcome));
        }
        let turn = self.position.turn();
        note(out, "Turn", turn)?;
        match self.verdict.value {
            Some(_) => note(out, "Value", words::prospect(self.verdict, turn)),
            None => note(out, "Value", "unknown: the search stopped before it had a proof"),
        }
    }

    pub fn json<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        object.serialize_entry("board", &AsText(self.position))?;
        object.serialize_entry("outcome", &self.outcome)?;
        object.serialize_entry("turn", &self.turn())?;
        object.serialize_entry("value", &self.value())
    }

    pub fn csv(&self, row: &mut Row) {
        row.field("board", self.position);
        row.optional("outcome", self.outcome);
        row.optional("turn", self.turn());
        row.optional("value", self.value());
    }

    /// A column for each cell.
    pub fn csv_cells(&self, row: &mut Row) {
        for (cell, mark) in self.position.all_moves().zip(self.position.marks()) {
            row.field(format_args!("cell_{cell}"), mark.map_or(".", Mark::name));
        }
    }

    fn turn(&self) -> Option<Mark> {
        self.is_open().then(|| self.position.turn())
    }

    fn value(&self) -> Option<&'static str> {
        self.is_open().then(|| self.verdict.name())
    }
}
