//! The report of `count`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use tictactoe_core::minimax::{Counts, PositionCounts, Tally};

use super::Report;
use super::csv::Row;
use super::odds::Split;
use crate::english::{Grouped, joined};

pub struct CountsReport(pub Counts);

/// One field of the JSON, and one or more rows of the CSV.
#[derive(Serialize)]
#[serde(untagged)]
enum Figure {
    One(u64),
    ByOutcome(Split<u64>),
    ByValue { win: u64, draw: u64, loss: u64 },
    ByMarks(Vec<Figure>),
}

impl Figure {
    fn csv(&self, name: &str, row: &mut Row) {
        let mut parts = |parts: [(&str, u64); 3]| {
            for (part, count) in parts {
                Self::One(count).csv(&format!("{name}_{part}"), row);
            }
        };
        match self {
            &Self::One(count) => {
                row.field("name", name);
                row.field("count", count);
                row.end();
            }
            Self::ByOutcome(split) => parts(split.named()),
            &Self::ByValue { win, draw, loss } => {
                parts([("win", win), ("draw", draw), ("loss", loss)]);
            }
            Self::ByMarks(figures) => {
                for (marks, figure) in figures.iter().enumerate() {
                    figure.csv(&format!("{name}_{marks}"), row);
                }
            }
        }
    }
}

impl CountsReport {
    fn figures(&self) -> [(&'static str, Figure); 12] {
        let Counts { nodes, games, games_by_length, positions, unique_positions: unique, .. } =
            self.0;
        let by_outcome = |tally: Tally| Figure::ByOutcome(tally.into());
        let by_marks = |of: PositionCounts| Figure::ByMarks(of.by_marks.map(Figure::One).into());
        let open =
            |of: PositionCounts| Figure::ByValue { win: of.won, draw: of.drawn, loss: of.lost };
        [
            ("nodes", Figure::One(nodes)),
            ("games", Figure::One(games.total())),
            ("positions", Figure::One(positions.total)),
            ("unique_positions", Figure::One(unique.total)),
            ("games_by_outcome", by_outcome(games)),
            ("games_by_length", Figure::ByMarks(games_by_length.map(by_outcome).into())),
            ("positions_by_marks", by_marks(positions)),
            ("unique_positions_by_marks", by_marks(unique)),
            ("finished", by_outcome(positions.finished)),
            ("unique_finished", by_outcome(unique.finished)),
            ("open", open(positions)),
            ("unique_open", open(unique)),
        ]
    }

    fn text_games(&self, out: &mut impl Write) -> io::Result<()> {
        let counts = |tally: Tally| [tally.total(), tally.x, tally.draw, tally.o].map(Grouped);
        table_row(out, "\nGames", ["all", "X wins", "drawn", "O wins"])?;
        for (length, tally) in self.0.games_by_length.into_iter().enumerate() {
            if tally.total() > 0 {
                table_row(out, &format!("  ending on move {length}"), counts(tally))?;
            }
        }
        table_row(out, "  in all", counts(self.0.games))
    }

    fn text_positions(&self, out: &mut impl Write) -> io::Result<()> {
        table_row(out, "\nPositions", ["all", "unique"])?;
        let mut row = |label: &str, count: &dyn Fn(&PositionCounts) -> u64| {
            let counts = [&self.0.positions, &self.0.unique_positions].map(count);
            table_row(out, label, counts.map(Grouped))
        };
        for marks in 0..self.0.positions.by_marks.len() {
            row(&format!("  after move {marks}"), &|of| of.by_marks[marks])?;
        }
        row("  in all", &|of| of.total)?;
        row("\nFinished positions", &|of| of.finished.total())?;
        row("  X has won", &|of| of.finished.x)?;
        row("  drawn", &|of| of.finished.draw)?;
        row("  O has won", &|of| of.finished.o)?;
        row("\nOpen positions", &|of| of.total - of.finished.total())?;
        row("  the mover wins", &|of| of.won)?;
        row("  drawn", &|of| of.drawn)?;
        row("  the mover loses", &|of| of.lost)?;
        writeln!(out, "\nUnique positions count turns and flips of one another as one.")
    }
}

/// A label may begin with a line end, to set a table apart.
fn table_row<const N: usize>(
    out: &mut impl Write,
    label: &str,
    cells: [impl std::fmt::Display; N],
) -> io::Result<()> {
    let width = 20 + usize::from(label.starts_with('\n'));
    writeln!(out, "{label:<width$}{}", joined(cells.map(|cell| format!("{cell:>9}")), ""))
}

impl Report for CountsReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        table_row(out, "Nodes in the tree", [Grouped(self.0.nodes)])?;
        self.text_games(out)?;
        self.text_positions(out)
    }

    fn csv(&self, row: &mut Row) {
        for (name, figure) in self.figures() {
            figure.csv(name, row);
        }
    }
}

impl Serialize for CountsReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.figures())
    }
}
