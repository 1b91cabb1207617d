//! Gathers the lines of a drawn grid, and reads them when the grid ends.

use tictactoe_games::Mark;

use super::classify;
use super::error::Fault;
use super::lines::Line;
use super::queue::Queue;
use crate::text::annotation::Annotation;
use crate::text::{Notation, is_rule_like, labels};

/// The lines that may belong to one grid.
#[derive(Default)]
pub(super) struct Grids {
    lines: Vec<Line>,
    /// The lines carry on from more than a grid can have, so they are no grid either.
    is_overflow: bool,
    /// How many of the lines, from the first, have been spaced out by blank ones.
    spaced: usize,
    /// The cells of the `Board:` line above, which the next grid only repeats.
    stated: Option<Vec<Option<Mark>>>,
    /// The side to move of that board, which a `Turn:` line only repeats.
    stated_turn: Option<Mark>,
}

/// What the gathered lines turned out to be.
#[derive(PartialEq, Eq)]
pub(super) enum Closed {
    Grid,
    /// Positions of one line each.
    Lines,
    Nothing,
}

impl Grids {
    pub(super) fn is_open(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Whether there are lines enough for a grid, and not only a rule.
    pub(super) fn has_rows(&self, notation: &Notation) -> bool {
        drawn(&self.lines).count() >= notation.size.rows
    }

    /// Notes a report's `Board:` line, which has been read already.
    pub(super) fn expect(&mut self, marks: Vec<Option<Mark>>, turn: Option<Mark>) {
        (self.stated, self.stated_turn) = (Some(marks), turn);
    }

    pub(super) fn is_stated(&self, turn: Mark) -> bool {
        self.stated_turn == Some(turn)
    }

    /// Whether a blank line here only spaces out the rows of a grid, as in double-spaced text.
    pub(super) fn take_blank_line(&mut self, notation: &Notation) -> bool {
        let is_row = |text: &str| !is_rule_like(text) && notation.read(text).is_err();
        let is_spacing = !self.has_rows(notation)
            && matches!(Vec::from_iter(drawn(&self.lines[self.spaced..]))[..], [only] if is_row(only));
        if is_spacing {
            self.spaced = self.lines.len();
        }
        is_spacing
    }

    pub(super) fn push(&mut self, line: Line, notation: &Notation, queue: &mut Queue) {
        // Two lines touch, so those that were spaced out above them belong to something else.
        if self.spaced > 0 && self.lines.len() > self.spaced && Annotation::of(&line.text).is_none()
        {
            let touching = self.lines.split_off(self.spaced);
            self.close(notation, true, queue);
            self.lines = touching;
        }
        // A tall grid takes four lines a row, and its box and labels a few more.
        if self.lines.len() > 4 * notation.size.rows + 8 {
            self.is_overflow = true;
            self.close(notation, true, queue);
            self.is_overflow = true;
        }
        self.lines.push(line);
    }

    /// Reads the gathered lines. Where `allows_rules`, a rule by itself is decoration.
    pub(super) fn close(
        &mut self,
        notation: &Notation,
        allows_rules: bool,
        queue: &mut Queue,
    ) -> Closed {
        let lines = std::mem::take(&mut self.lines);
        self.spaced = 0;
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else {
            return Closed::Nothing;
        };
        let texts: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
        let stated = self.stated.take();
        let grid = match std::mem::take(&mut self.is_overflow) {
            true => Err(notation.wrong_size()),
            false => notation.read(&texts.join("\n")),
        };
        let error = match grid {
            Ok(draft) if stated.as_ref() == Some(&draft.marks) => return Closed::Grid,
            Ok(draft) => {
                self.stated_turn = None;
                queue.push(first.number, Ok::<_, Fault>(draft));
                return if lines.len() > 1 { Closed::Grid } else { Closed::Lines };
            }
            Err(error) => error,
        };

        let all = |test: &dyn Fn(&str) -> bool| texts.iter().all(|text| test(text));
        let are_rules = all(&is_rule_like);
        if !all(&|text| notation.read(text).is_err() || (is_rule_like(text) && !are_rules)) {
            for line in lines.iter().filter(|line| !classify::is_blank(&line.text)) {
                queue.push(line.number, notation.read(&line.text));
            }
            return Closed::Lines;
        }
        let is_decoration = |text: &str| {
            let is_rule = is_rule_like(text)
                && (lines.len() == 1 || text.trim().len() != notation.size.columns);
            classify::is_blank(text)
                || (allows_rules && (is_rule || labels::is_heading(text, notation.size.columns)))
        };
        if all(&|text| matches!(Annotation::of(text), Some(Annotation::Turn(_)))) {
            queue.push(first.number, Err(Fault::StrayTurn));
        } else if !all(&is_decoration) {
            queue.push_span(first.number, last.number, Err(error));
        }
        Closed::Nothing
    }
}

/// The lines that are part of the drawing, and do not state a side.
fn drawn(lines: &[Line]) -> impl Iterator<Item = &str> {
    lines.iter().map(|line| line.text.as_str()).filter(|text| Annotation::of(text).is_none())
}
