//! The report of `match`.

use std::io::{self, Write};

use serde::Serialize;
use tictactoe_core::Odds;
use tictactoe_core::minimax::Tally;

use super::Report;
use super::csv::Row;
use super::rating::Rating;
use crate::english::{Grouped, percent};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    /// The name of the player whose rating it is.
    #[serde(skip)]
    first: String,
}

impl OddsReport {
    pub fn exact([first, second]: &[String; 2], Odds { x, draw, o, .. }: Odds) -> Self {
        let heading = format!("{first} as X against {second} as O: exact odds");
        Self {
            heading,
            shares: Split { x, draw, o },
            counts: None,
            rating: None,
            first: first.clone(),
        }
    }

    /// `by_player` counts the same games as `tally`, at least one, as if the first player were always X.
    pub fn played(
        [first, second]: &[String; 2],
        swaps: bool,
        tally: Tally,
        by_player: Tally,
        seed: u64,
    ) -> Self {
        let share = |count| count as f64 / tally.total() as f64;
        let games = if tally.total() == 1 { "game" } else { "games" };
        let players = if swaps {
            format!("{first} against {second}, on both sides")
        } else {
            format!("{first} as X against {second} as O")
        };
        Self {
            heading: format!("{players}: {} {games} with --seed {seed}", Grouped(tally.total())),
            shares: Split { x: share(tally.x), draw: share(tally.draw), o: share(tally.o) },
            counts: Some(tally.into()),
            rating: Some(Rating::of(by_player)),
            first: first.clone(),
        }
    }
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
        self.rating.map_or(Ok(()), |rating| writeln!(out, "\n{}: {rating}", self.first))
    }

    fn csv(&self, row: &mut Row) {
        for (name, share) in self.shares.named() {
            row.field(name, share);
        }
        for (name, count) in self.counts.into_iter().flat_map(Split::named) {
            row.field(format_args!("counts_{name}"), count);
        }
        self.rating.inspect(|rating| rating.csv(row));
    }
}
