//! A file that is no table: each position stands by itself, on a line, drawn, or in brackets.

use super::brackets::Brackets;
use super::grids::{Closed, Grids};
use super::lines::Line;
use super::{Fault, Judge, Outbox, looks};
use crate::quote;
use crate::text::note::Note;
use crate::text::{Notation, fold};

pub(super) struct Loose<'a> {
    notation: &'a Notation,
    judge: &'a dyn Judge,
    grids: Grids,
    brackets: Brackets,
    /// Whether the titles are over.
    has_begun: bool,
    /// Whether the file draws grids, so that prose may be a caption.
    has_grids: bool,
    /// Prose that is a caption if a grid comes next.
    caption: Option<Line>,
}

impl<'a> Loose<'a> {
    pub(super) fn new(notation: &'a Notation, judge: &'a dyn Judge) -> Self {
        let (grids, brackets) = Default::default();
        Self { notation, judge, grids, brackets, has_begun: false, has_grids: false, caption: None }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub(super) fn feed(&mut self, line: Line, outbox: &mut Outbox) {
        self.has_begun = true;
        self.offer(line, outbox);
    }

    /// Takes a line. Until the titles are over, gives back one that could be part of a table.
    pub(super) fn offer(&mut self, line: Line, outbox: &mut Outbox) -> Option<Line> {
        let notation = self.notation;
        if let Some(start) = self.brackets.claim(&line, notation, outbox) {
            self.begin_position(outbox);
            self.brackets.push(line, start);
            return None;
        }
        let text = fold(&line.text);
        if let Some(note) = Note::of(&text) {
            self.note(line.number, &text, note, outbox);
            return None;
        }
        if text.is_empty() {
            self.end_paragraph(outbox);
            return None;
        }
        if self.grids.is_open() && notation.is_grid_line(&text) {
            self.draw(line.number, &text, outbox);
            return None;
        }
        let draft = notation.read_line(&text);
        // `---------` is the empty board, unless a grid hangs from it.
        let may_be_rule = text.trim().bytes().all(|byte| b"-+_=".contains(&byte));
        let is_position = draft.is_ok() && !may_be_rule;
        if !is_position && notation.is_grid_line(&text) && !notation.has_board_field(&text) {
            self.draw(line.number, &text, outbox);
            return None;
        }

        let is_under_grid = self.end_paragraph(outbox) == Closed::Grid;
        if looks::is_blank(&text) {
            return None;
        } else if !self.has_begun {
            return Some(line);
        } else if is_position || notation.is_row(&text) {
            outbox.push(line.number, draft);
        } else if !is_under_grid {
            self.caption = Some(line);
            if !self.has_grids {
                self.end_paragraph(outbox);
            }
        }
        None
    }

    /// Reads on in a line of brackets, and says whether there was one.
    pub(super) fn resume(&mut self, outbox: &mut Outbox) -> bool {
        self.brackets.resume(self.notation, outbox)
    }

    /// Reads all that is being held.
    pub(super) fn finish(&mut self, outbox: &mut Outbox) {
        self.brackets.finish(outbox);
        self.end_paragraph(outbox);
    }

    fn note(&mut self, number: u64, text: &str, note: Note<'_>, outbox: &mut Outbox) {
        match note {
            Note::Comment(_) => {}
            Note::Remark => _ = self.end_paragraph(outbox),
            Note::Turn(turn) if self.grids.is_stated(turn) && !self.grids.is_open() => {}
            Note::Turn(_) => self.draw(number, text, outbox),
            Note::Board(board) => {
                self.begin_position(outbox);
                let draft = self.notation.read(board);
                if let Ok(draft) = &draft {
                    self.grids.expect(draft.marks.clone(), self.judge.turn(draft).ok());
                }
                outbox.push(number, draft);
            }
        }
    }

    fn draw(&mut self, number: u64, text: &str, outbox: &mut Outbox) {
        self.caption = None;
        self.grids.push(Line { number, text: text.into() }, self.notation, outbox);
    }

    fn begin_position(&mut self, outbox: &mut Outbox) {
        self.end_paragraph(outbox);
        self.has_begun = true;
    }

    /// Reads any grid, and reports prose that no grid followed.
    fn end_paragraph(&mut self, outbox: &mut Outbox) -> Closed {
        let closed = self.grids.close(self.notation, self.has_grids || !self.has_begun, outbox);
        self.has_grids |= closed == Closed::Grid;
        self.has_begun |= closed != Closed::Nothing;
        if let Some(line) = self.caption.take() {
            outbox.push(line.number, Err(Fault::Prose(quote(line.text.trim()))));
        }
        closed
    }
}
