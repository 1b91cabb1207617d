//! The report of `analyze` and `export`.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use tictactoe_core::{Difficulty, Game};

use super::csv::Row;
use super::standing::Standing;
use super::{AsText, List, Report, note};
use crate::games::{Analysis, MoveAnalysis, Playable};
use crate::words::{self, joined};

/// With more moves alike than this, text counts them instead of listing them.
const MOST_ALIKE: usize = 9;

pub struct AnalysisReport<P: Playable> {
    line: Option<u64>,
    standing: Standing<P>,
    analysis: Analysis<P::Move>,
    choices: Option<Choices<P::Move>>,
}

/// How one level would choose.
struct Choices<M> {
    level: Difficulty,
    chances: Vec<(M, f64)>,
}

impl<P: Playable> AnalysisReport<P> {
    /// The report on `game`. Only if it is still open is `analyze` called.
    pub fn new(game: &Game<P>, analyze: impl FnOnce(&P) -> Analysis<P::Move>) -> Self {
        let analysis =
            game.outcome().map_or_else(|| analyze(game.position()), |_| Analysis::default());
        Self {
            line: None,
            standing: Standing::new(game, analysis.verdict),
            analysis,
            choices: None,
        }
    }

    /// Adds the line of the file that the position came from.
    pub fn add_line(&mut self, line: u64) {
        self.line = Some(line);
    }

    /// Adds how `bot`, a player of this level, would choose.
    pub fn add_choices(&mut self, level: Difficulty, bot: &P::Bot) {
        let is_open = self.standing.is_open();
        let chances = if is_open { self.standing.position.choices(bot) } else { Vec::new() };
        self.choices = Some(Choices { level, chances });
    }

    /// The moves from best to worst, with the largest crowd of equals in one line at the end.
    fn text_moves(&self, out: &mut impl Write) -> io::Result<()> {
        let label = |one: &MoveAnalysis<_>| (one.verdict, one.reasons);
        let describe =
            |one: &MoveAnalysis<_>| format!("{:<11} {}", one.verdict, words::reasons(one.reasons));
        let mut moves = self.analysis.moves.clone();
        moves.sort_by_key(|one| one.verdict.rank());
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

impl<P: Playable> Report for AnalysisReport<P> {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        if let Some(line) = self.line {
            note(out, "Line", line)?;
        }
        self.standing.text(out)?;
        if !self.standing.is_open() {
            return Ok(());
        }
        let legal = self.analysis.moves.len();
        let list = |moves: &[P::Move]| match moves.len() {
            0 => "none proved".into(),
            count if count == legal && count > MOST_ALIKE => "any move".into(),
            _ => joined(moves, " "),
        };
        note(out, "Best", list(&self.analysis.best))?;
        if let Some(Choices { level, chances }) = &self.choices {
            let mut chances = chances.clone();
            chances.sort_by(|a, b| b.1.total_cmp(&a.1));
            let groups = chances.chunk_by(|a, b| a.1 == b.1).map(|equals| {
                let moves: Vec<_> = equals.iter().map(|&(mv, _)| mv).collect();
                let each = if moves.len() > 1 { " each" } else { "" };
                format!("{} ({}{each})", list(&moves), words::percent(equals[0].1))
            });
            note(out, "Level", format_args!("{level} plays {}", joined(groups, " or ")))?;
        }
        self.text_moves(out)
    }

    fn csv(&self, row: &mut Row) {
        if let Some(line) = self.line {
            row.field("line", line);
        }
        self.standing.csv(row);
        row.optional("plies", self.analysis.verdict.plies);
        row.field("best", joined(&self.analysis.best, " "));
        self.standing.csv_cells(row);
        for mv in self.standing.position.all_moves() {
            let value = self.analysis.of_move(&mv).map(|one| one.verdict.name());
            row.optional(format_args!("move_{mv}"), value);
        }
        let Some(Choices { chances, .. }) = &self.choices else { return };
        for mv in self.standing.position.all_moves() {
            let chance = chances.iter().find(|(chosen, _)| *chosen == mv);
            row.field(format_args!("choice_{mv}"), chance.map_or(0.0, |&(_, chance)| chance));
        }
    }
}

impl<P: Playable> Serialize for AnalysisReport<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(line) = self.line {
            object.serialize_entry("line", &line)?;
        }
        self.standing.json(&mut object)?;
        object.serialize_entry("plies", &self.analysis.verdict.plies)?;
        object.serialize_entry("best", &List(self.analysis.best.iter().map(AsText)))?;
        object.serialize_entry("moves", &self.analysis.moves)?;
        if let Some(choices) = &self.choices {
            object.serialize_entry("choices", choices)?;
        }
        object.end()
    }
}

impl<M: std::fmt::Display> Serialize for MoveAnalysis<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("move", &AsText(&self.mv))?;
        object.serialize_entry("value", self.verdict.name())?;
        object.serialize_entry("plies", &self.verdict.plies)?;
        object.serialize_entry("reasons", &List(self.reasons.iter()))?;
        object.end()
    }
}

impl<M: std::fmt::Display> Serialize for Choices<M> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.chances.iter().map(|(mv, chance)| (AsText(mv), chance)))
    }
}
