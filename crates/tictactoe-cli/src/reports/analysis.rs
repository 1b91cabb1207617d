//! The report of `analyze` and `export`.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::json;
use tictactoe_games::{Analysis, Estimate, Forbidden, Level, Line, Move, MoveAnalysis, Study};

use super::csv::Row;
use super::standing::Standing;
use super::{List, Report, note};
use crate::args::Entry;
use crate::english::{self, joined, rounded_chance};

/// With more moves alike than this, text counts them instead of listing them.
const MOST_ALIKE: usize = 9;

pub struct AnalysisReport {
    standing: Standing,
    analysis: Analysis,
    estimate: Option<Estimate>,
    /// Whether the engine's lines were asked for.
    has_lines: bool,
    choices: Option<Choices>,
}

/// How one level would choose.
struct Choices {
    level: Level,
    chances: Vec<(Move, f64)>,
}

impl AnalysisReport {
    /// `level` is that of the bot whose choices are in `study`.
    pub fn new(entry: &Entry, study: Study, level: Option<Level>) -> Self {
        let Study { analysis, estimate, choices: chances, .. } = study;
        let standing = Standing::new(entry, analysis.verdict);
        Self {
            standing,
            analysis,
            estimate,
            has_lines: false,
            choices: level.map(|level| Choices { level, chances }),
        }
    }

    pub fn with_lines(self, has_lines: bool) -> Self {
        Self { has_lines, ..self }
    }

    /// The engine's lines, best first.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        self.estimate.iter().flat_map(|it| [&it.best].into_iter().chain(&it.others))
    }

    /// The forbidden points, in five in a row, which is also the game that can have an estimate.
    fn forbidden(&self) -> Option<Vec<(Move, Forbidden)>> {
        let position = &self.standing.position;
        position
            .variant()
            .is_five_in_a_row()
            .then(|| position.forbidden_points().unwrap_or_default())
    }

    /// Whether `best` has all the best moves, in a game where a limit could leave some out.
    fn is_best_complete(&self) -> Option<bool> {
        (!self.standing.position.variant().is_solved()).then_some(self.analysis.is_best_complete)
    }

    fn csv_five_in_a_row(&self, row: &mut Row) {
        let Some(forbidden) = self.forbidden() else { return };
        let best = self.estimate.as_ref().map(|estimate| &estimate.best);
        row.field(
            "forbidden",
            joined(forbidden.iter().map(|(cell, why)| format!("{cell}:{why}")), " "),
        );
        row.optional("estimate_move", best.map(|best| best.mv));
        row.optional("estimate_win_chance", best.map(|best| best.win_chance));
        row.optional("estimate_depth", self.estimate.as_ref().map(|estimate| estimate.depth));
        row.optional("estimate_variation", best.map(|best| joined(&best.variation, " ")));
    }

    fn text_five_in_a_row(&self, out: &mut impl Write) -> io::Result<()> {
        if let Some(points) = self.forbidden().filter(|points| !points.is_empty()) {
            note(
                out,
                "Forbidden",
                joined(points.iter().map(|(cell, why)| format!("{cell} ({why})")), ", "),
            )?;
        }
        let Some(Estimate { best, depth, .. }) = &self.estimate else { return Ok(()) };
        let chance = rounded_chance(best.win_chance);
        note(
            out,
            "Estimate",
            format_args!(
                "{}, with a {chance:.0}% chance, at depth {depth}. This is no proof",
                best.mv
            ),
        )?;
        if self.has_lines {
            return self.lines().try_for_each(|line| note(out, "Expected", english::line(line)));
        }
        note(out, "Expected", joined(&best.variation, " "))
    }

    /// The moves from best to worst, with the largest crowd of equals in one line at the end.
    fn text_moves(&self, out: &mut impl Write) -> io::Result<()> {
        let label = |one: &MoveAnalysis| (one.verdict, one.reasons);
        let describe =
            |one: &MoveAnalysis| format!("{:<11} {}", one.verdict, english::reasons(one.reasons));
        let mut moves = self.analysis.moves.clone();
        moves.sort_by_key(|one| one.rank);
        let alike = |one| moves.iter().filter(|other| label(other) == label(one)).count();
        let crowd = moves.iter().max_by_key(|one| alike(one)).filter(|one| alike(one) > MOST_ALIKE);

        for one in moves.iter().filter(|one| Some(label(one)) != crowd.map(label)) {
            note(out, &format!("Move {}", one.mv), describe(one))?;
        }
        let Some(one) = crowd else { return Ok(()) };
        let which = if alike(one) == moves.len() { "all" } else { "the other" };
        note(out, "Moves", format_args!("{} ({which} {})", describe(one).trim_end(), alike(one)))
    }
}

impl Report for AnalysisReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        self.standing.text(out)?;
        if !self.standing.is_open() {
            return Ok(());
        }
        let legal = self.analysis.moves.len();
        let list = |moves: &[Move]| match moves.len() {
            0 => String::from("none proved"),
            count if count == legal && count > MOST_ALIKE => "any move".into(),
            _ => joined(moves, " "),
        };
        let Analysis { best, is_best_complete, .. } = &self.analysis;
        let others = if *is_best_complete || best.is_empty() { "" } else { ", and perhaps others" };
        note(out, "Best", list(best) + others)?;
        if let Some(Choices { level, chances }) = &self.choices {
            let mut chances = chances.clone();
            chances.sort_by(|a, b| b.1.total_cmp(&a.1));
            let groups = chances.chunk_by(|a, b| a.1 == b.1).map(|equals| {
                let moves: Vec<_> = equals.iter().map(|&(mv, _)| mv).collect();
                let each = if moves.len() > 1 { " each" } else { "" };
                format!("{} ({}{each})", list(&moves), english::percent(equals[0].1))
            });
            note(out, "Level", format_args!("{level} plays {}", joined(groups, " or ")))?;
        }
        self.text_five_in_a_row(out)?;
        self.text_moves(out)
    }

    fn csv(&self, row: &mut Row) {
        self.standing.csv(row);
        row.optional("plies", self.analysis.verdict.plies);
        row.field("best", joined(&self.analysis.best, " "));
        self.standing.csv_cells(row);
        for mv in self.standing.position.variant().all_moves() {
            let value = self.analysis.of_move(mv).map(|one| one.verdict.name());
            row.optional(format_args!("move_{mv}"), value);
        }
        if let Some(Choices { chances, .. }) = &self.choices {
            for mv in self.standing.position.variant().all_moves() {
                let chance = chances.iter().find(|(chosen, _)| *chosen == mv);
                row.field(format_args!("choice_{mv}"), chance.map_or(0.0, |&(_, chance)| chance));
            }
        }
        self.csv_five_in_a_row(row);
        if let Some(is_complete) = self.is_best_complete() {
            row.field("best_complete", is_complete);
        }
        if self.has_lines {
            row.field(
                "estimate_lines",
                joined(self.lines().map(|it| format!("{}:{}", it.mv, it.win_chance)), " "),
            );
        }
    }
}

impl Serialize for AnalysisReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.standing.json(&mut object)?;
        object.serialize_entry("plies", &self.analysis.verdict.plies)?;
        object.serialize_entry("best", &self.analysis.best)?;
        if let Some(is_complete) = self.is_best_complete() {
            object.serialize_entry("best_complete", &is_complete)?;
        }
        object.serialize_entry("moves", &List(self.analysis.moves.iter().map(MoveReport)))?;
        if let Some(choices) = &self.choices {
            object.serialize_entry("choices", &Map(&choices.chances))?;
        }
        if let Some(forbidden) = self.forbidden() {
            let estimate = self.estimate.as_ref().map(|Estimate { best, depth, .. }| {
                let mut estimate = json!({"move": best.mv, "win_chance": best.win_chance, "depth": depth, "variation": best.variation});
                if self.has_lines {
                    estimate["lines"] = json!(Vec::from_iter(self.lines()));
                }
                estimate
            });
            object.serialize_entry("forbidden", &Map(&forbidden))?;
            object.serialize_entry("estimate", &estimate)?;
        }
        object.end()
    }
}

struct MoveReport<'a>(&'a MoveAnalysis);

impl Serialize for MoveReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (MoveAnalysis { mv, verdict, reasons, .. }, mut object) =
            (self.0, serializer.serialize_map(None)?);
        object.serialize_entry("move", mv)?;
        object.serialize_entry("value", verdict.name())?;
        object.serialize_entry("plies", &verdict.plies)?;
        object.serialize_entry("reasons", reasons)?;
        object.end()
    }
}

/// Serialises as an object with a key for each move.
struct Map<'a, T>(&'a [(Move, T)]);

impl<T: Serialize> Serialize for Map<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(mv, value)| (mv, value)))
    }
}
