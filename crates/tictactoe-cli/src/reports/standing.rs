//! The part that every report on a position begins with.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use tictactoe_games::{Board, Mark, Outcome, Verdict};
use tictactoe_reader::{Ending, GameResult};

use super::csv::Row;
use super::note;
use crate::args::Entry;
use crate::english;
use crate::grid::Grid;

/// A position, and how the game stands there.
pub struct Standing {
    /// The line of the file that it came from.
    line: Option<u64>,
    pub position: Board,
    /// The game's, which unlike the position's may be a draw by repetition.
    outcome: Option<Outcome>,
    /// If it is from a record, that record's result.
    recorded: Option<Option<GameResult>>,
    verdict: Verdict,
}

impl Standing {
    pub fn new(Entry { line, game, record }: &Entry, verdict: Verdict) -> Self {
        let outcome = game.outcome();
        let on_board = outcome.map(|outcome| GameResult { outcome, ending: Ending::Board });
        let recorded = record.as_ref().map(|record| on_board.or_else(|| record.result()));
        Self { line: *line, position: game.board(), outcome, recorded, verdict }
    }

    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn text(&self, out: &mut impl Write) -> io::Result<()> {
        if let Some(line) = self.line {
            note(out, "Line", line)?;
        }
        note(out, "Board", self.position)?;
        writeln!(out, "\n{}\n", Grid::plain(&self.position).lines.join("\n"))?;
        if let Some(outcome) = self.outcome {
            return note(out, "Result", english::result(outcome));
        }
        if let Some(result) = self.recorded.flatten() {
            note(out, "Result", english::recorded(result))?;
        }
        let turn = self.position.turn();
        note(out, "Turn", turn)?;
        for (label, text) in english::unseen(&self.position) {
            note(out, label, text)?;
        }
        match self.verdict.value {
            Some(_) => note(out, "Value", english::prospect(self.verdict, turn)),
            None => note(out, "Value", "unknown: the search stopped before it had a proof"),
        }
    }

    pub fn json<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        if let Some(line) = self.line {
            object.serialize_entry("line", &line)?;
        }
        object.serialize_entry("board", &self.position.to_string())?;
        object.serialize_entry("outcome", &self.outcome)?;
        if let Some(result) = self.recorded {
            object.serialize_entry("game", &self.position.variant().to_string())?;
            object.serialize_entry("result", &result.map(|it| it.outcome))?;
            object.serialize_entry("ending", &result.map(|it| it.ending.name()))?;
        }
        object.serialize_entry("turn", &self.turn())?;
        object.serialize_entry("value", &self.value())
    }

    pub fn csv(&self, row: &mut Row) {
        if let Some(line) = self.line {
            row.field("line", line);
        }
        row.field("board", self.position);
        row.optional("outcome", self.outcome);
        row.optional("turn", self.turn());
        row.optional("value", self.value());
    }

    /// A column for each cell.
    pub fn csv_cells(&self, row: &mut Row) {
        for (cell, mark) in self.position.variant().cells().zip(self.position.marks()) {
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
