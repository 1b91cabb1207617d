//! The report of `review`.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::json;
use tictactoe_games::{Mark, MoveReview, Review, Value};
use tictactoe_reader::{Ending, Record, excerpt};

use super::csv::Row;
use super::{Report, note};
use crate::english::{self, joined, rounded_chance};
use crate::grid::Grid;

pub struct ReviewReport {
    pub line: Option<u64>,
    pub record: Record,
    pub review: Review,
}

impl ReviewReport {
    fn is_turning_point(&self, number: usize) -> bool {
        self.review.turning_point.is_some_and(|point| point.number == number)
    }

    fn text_turning_point(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(point) = self.review.turning_point else {
            let is_off_board = self.record.result().is_some_and(|it| it.ending != Ending::Board);
            let which = if is_off_board { " of these" } else { "" };
            return writeln!(out, "No move{which} decided this game.");
        };
        let (played, mut before) = (&self.review.moves[point.number - 1], self.record.game());
        (point.number..=self.review.moves.len()).for_each(|_| _ = before.undo());
        let certainty = if point.is_proved { "proved" } else { "estimated" };
        writeln!(
            out,
            "The turning point ({certainty}) is move {}, {} at {}, played here:",
            point.number, played.mark, played.mv
        )?;
        writeln!(out, "\n{}\n", Grid::plain(&before.board()).lines.join("\n"))?;
        if !played.better.is_empty() {
            note(out, "Better", better(played))?;
        }
        if played.better_line.len() > 1 {
            note(out, "Line", joined(&played.better_line, " "))?;
        }
        if !played.threat.is_empty() {
            note(
                out,
                "Threat",
                format_args!("{} wins by {}", played.mark.opponent(), joined(&played.threat, " ")),
            )?;
        }
        Ok(())
    }
}

/// The better moves, with what is known of them.
pub(super) fn better(played: &MoveReview) -> String {
    let worth = match (played.is_better_proved, played.before) {
        (false, _) => "an estimate",
        (true, Some(Value::Win)) => "would win",
        (true, Some(Value::Draw)) => "would draw",
        (true, Some(Value::Loss)) => "would last longer",
        (true, None) => "would at least draw",
    };
    format!("{} ({worth})", joined(&played.better, " "))
}

impl Report for ReviewReport {
    fn text(&self, out: &mut impl Write) -> io::Result<()> {
        let has_chances = self.review.moves.iter().any(|played| played.win_chance.is_some());
        if let Some(line) = self.line {
            writeln!(out, "The game on line {line}")?;
            for side in [Mark::X, Mark::O] {
                self.record
                    .player(side)
                    .map(|name| note(out, side.name(), excerpt(&name, 80)))
                    .transpose()?;
            }
            writeln!(out)?;
        }
        writeln!(
            out,
            "   Move       Proved     {}Better",
            if has_chances { "Chance  " } else { "" }
        )?;
        for (number, played) in (1..).zip(&self.review.moves) {
            let pointer = if self.is_turning_point(number) { '>' } else { ' ' };
            let verdict =
                played.verdict.value.map(|_| played.verdict.to_string()).unwrap_or_default();
            let chance = played
                .win_chance
                .map(|chance| format!("{:>5.0}%  ", rounded_chance(chance)))
                .unwrap_or_default();
            let better = if played.better.is_empty() { String::new() } else { better(played) };
            let row = format!(
                "{pointer}{number:>3}. {} {:<5} {verdict:<10} {chance}{better}",
                played.mark, played.mv
            );
            writeln!(out, "{}", row.trim_end())?;
        }
        writeln!(out)?;
        note(out, "Result", self.record.result().map_or("not finished".into(), english::recorded))?;
        writeln!(out)?;
        self.text_turning_point(out)
    }

    fn csv(&self, row: &mut Row) {
        for (number, played) in (1..).zip(&self.review.moves) {
            if let Some(line) = self.line {
                row.field("line", line);
            }
            row.field("number", number);
            row.field("move", played.mv);
            row.field("value", played.verdict.name());
            row.optional("win_chance", played.win_chance);
            row.field("better", joined(&played.better, " "));
            row.field("turning_point", self.is_turning_point(number));
            row.end();
        }
    }
}

impl Serialize for ReviewReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Review { outcome, turning_point, moves, .. } = &self.review;
        let moves = moves.iter().map(|played| {
            json!({
                "move": played.mv,
                "value": played.verdict.name(),
                "win_chance": played.win_chance,
                "better": played.better,
                "better_proved": played.is_better_proved,
                "better_line": played.better_line,
                "threat": played.threat,
            })
        });
        let result = self.record.result();
        let mut object = json!({
            "players": { "X": self.record.player(Mark::X), "O": self.record.player(Mark::O) },
            "outcome": outcome,
            "result": result.map(|it| it.outcome),
            "ending": result.map(|it| it.ending.name()),
            "turning_point": turning_point.map(|point| point.number),
            "turning_point_proved": turning_point.is_some_and(|point| point.is_proved),
            "moves": Vec::from_iter(moves),
        });
        if let Some(line) = self.line {
            object["line"] = line.into();
        }
        object.serialize(serializer)
    }
}
