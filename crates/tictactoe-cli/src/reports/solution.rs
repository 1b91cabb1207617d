//! The report of `solve`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tictactoe_core::Game;

use super::csv::Row;
use super::standing::Standing;
use super::{AsText, Report, note};
use crate::games::{Playable, Solution};
use crate::words::Grouped;

pub struct SolutionReport<P: Playable> {
    standing: Standing<P>,
    solution: Solution<P::Move>,
    time: Duration,
}

impl<P: Playable> SolutionReport<P> {
    /// The report on `game`. Only if it is still open is `solve` called, and timed.
    pub fn new(game: &Game<P>, solve: impl FnOnce(&P) -> Solution<P::Move>) -> Self {
        let start = Instant::now();
        let solution =
            game.outcome().map_or_else(|| solve(game.position()), |_| Solution::default());
        Self { time: start.elapsed(), standing: Standing::new(game, solution.verdict), solution }
    }
}

impl<P: Playable> Report for SolutionReport<P> {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        self.standing.text(out)?;
        if !self.standing.is_open() {
            return Ok(());
        }
        if let Some(mv) = self.solution.best_move {
            note(out, "Move", mv)?;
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
    }
}

impl<P: Playable> Serialize for SolutionReport<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.standing.json(&mut object)?;
        object.serialize_entry("move", &self.solution.best_move.map(AsText))?;
        object.serialize_entry("nodes", &self.solution.nodes)?;
        object.serialize_entry("seconds", &self.time.as_secs_f64())?;
        object.end()
    }
}
