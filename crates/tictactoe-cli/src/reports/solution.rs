//! The report of `solve`.

use std::io::{self, Write};
use std::time::Duration;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tictactoe_games::{Move, Proof, Solution};

use super::csv::Row;
use super::standing::Standing;
use super::{Report, note};
use crate::args::Entry;
use crate::english::{Grouped, joined};

pub struct SolutionReport {
    standing: Standing,
    solution: Solution,
    variation: Vec<Move>,
    is_complete: bool,
    time: Duration,
}

impl SolutionReport {
    pub fn new(entry: &Entry, proof: Proof, time: Duration) -> Self {
        let Proof { solution, variation, is_complete, .. } = proof;
        Self {
            standing: Standing::new(entry, solution.verdict),
            solution,
            variation,
            is_complete,
            time,
        }
    }
}

impl Report for SolutionReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        self.standing.text(out)?;
        if !self.standing.is_open() {
            return Ok(());
        }
        if let Some(mv) = self.solution.best_move {
            note(out, "Move", mv)?;
        }
        if self.variation.len() > 1 {
            note(out, "Variation", joined(&self.variation, " "))?;
        }
        if self.solution.verdict.is_decisive() && self.variation.is_empty() {
            note(
                out,
                "Variation",
                "none: the search was cut short before it found the one asked for",
            )?;
        }
        note(out, "Nodes", Grouped(self.solution.nodes))?;
        note(out, "Time", format_args!("{:.1?}", self.time))
    }

    fn csv(&self, row: &mut Row) {
        self.standing.csv(row);
        row.optional("move", self.solution.best_move);
        row.field("nodes", self.solution.nodes);
        row.field("seconds", self.time.as_secs_f64());
        self.standing.csv_cells(row);
        row.optional("plies", self.solution.verdict.plies);
        row.field("variation", joined(&self.variation, " "));
        row.field("complete", self.is_complete);
    }
}

impl Serialize for SolutionReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.standing.json(&mut object)?;
        object.serialize_entry("move", &self.solution.best_move)?;
        object.serialize_entry("nodes", &self.solution.nodes)?;
        object.serialize_entry("seconds", &self.time.as_secs_f64())?;
        object.serialize_entry("plies", &self.solution.verdict.plies)?;
        object.serialize_entry("variation", &self.variation)?;
        object.serialize_entry("complete", &self.is_complete)?;
        object.end()
    }
}
