//! The report of `puzzles`.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tictactoe_games::Puzzle;

use super::csv::Row;
use super::{Report, note};
use crate::english::joined;
use crate::grid::Grid;

pub struct PuzzleReport(pub Puzzle);

impl Report for PuzzleReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        let Puzzle { board, variation, .. } = &self.0;
        note(out, "Board", board)?;
        writeln!(out, "\n{}\n", Grid::plain(board).lines.join("\n"))?;
        note(out, "Turn", board.turn())?;
        note(out, "Value", format_args!("win in {} plies, by one first move", variation.len()))?;
        note(out, "Variation", joined(variation, " "))
    }

    fn csv(&self, row: &mut Row) {
        let Puzzle { board, variation, .. } = &self.0;
        row.field("board", board);
        row.field("turn", board.turn());
        row.field("plies", variation.len());
        row.field("variation", joined(variation, " "));
    }
}

impl Serialize for PuzzleReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Puzzle { board, variation, .. }, mut object) =
            (&self.0, serializer.serialize_map(None)?);
        object.serialize_entry("board", &board.to_string())?;
        object.serialize_entry("turn", &board.turn())?;
        object.serialize_entry("plies", &variation.len())?;
        object.serialize_entry("variation", variation)?;
        object.end()
    }
}
