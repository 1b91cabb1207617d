//! The report of `match`.

use std::io::{self, Write};

use serde::Serialize;
use tictactoe_core::minimax::Tally;
use tictactoe_core::{Difficulty, Odds};

use super::Report;
use super::csv::Row;
use crate::words::{Grouped, percent};

/// A figure for each way that a game can end.
#[derive(Clone, Copy, Serialize)]
pub struct Split<T> {
    x: T,
    draw: T,
    o: T,
}

impl<T> Split<T> {
    pub fn named(self) -> [(&'static str, T); 3] {
        [("x", self.x), ("draw", self.draw), ("o", self.o)]
    }
}

impl From<Tally> for Split<u64> {
    fn from(Tally { x, draw, o, .. }: Tally) -> Self {
        Self { x, draw, o }
    }
}

#[derive(Serialize)]
pub struct OddsReport {
    #[serde(skip)]
    heading: String,
    #[serde(flatten)]
    shares: Split<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Split<u64>>,
}

impl OddsReport {
    pub fn exact(levels: [Difficulty; 2], Odds { x, draw, o, .. }: Odds) -> Self {
        Self { heading: heading(levels, "exact odds"), shares: Split { x, draw, o }, counts: None }
    }

    /// The tally holds at least one game.
    pub fn played(levels: [Difficulty; 2], tally: Tally, seed: u64) -> Self {
        let share = |count| count as f64 / tally.total() as f64;
        let games = if tally.total() == 1 { "game" } else { "games" };
        let method = format!("{} {games} with --seed {seed}", Grouped(tally.total()));
        Self {
            heading: heading(levels, &method),
            shares: Split { x: share(tally.x), draw: share(tally.draw), o: share(tally.o) },
            counts: Some(tally.into()),
        }
    }
}

fn heading([x, o]: [Difficulty; 2], method: &str) -> String {
    format!("{x} as X against {o} as O: {method}")
}

impl Report for OddsReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}\n", self.heading)?;
        for (index, label) in ["X wins", "Draw", "O wins"].into_iter().enumerate() {
            write!(out, "{label:<6} {:>8}", percent(self.shares.named()[index].1))?;
            if let Some(counts) = self.counts {
                write!(out, " {:>11}", Grouped(counts.named()[index].1))?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn csv(&self, row: &mut Row) {
        for (name, share) in self.shares.named() {
            row.field(name, share);
        }
        for (name, count) in self.counts.into_iter().flat_map(Split::named) {
            row.field(format_args!("counts_{name}"), count);
        }
    }
}
