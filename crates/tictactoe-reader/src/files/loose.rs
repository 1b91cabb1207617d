//! A file that is no table: each position stands by itself, on a line, drawn, or in brackets.

use tictactoe_core::Mark;

use super::brackets::Brackets;
use super::grids::{Closed, Grids};
use super::lines::Line;
use super::{Fault, Judge, Outbox, looks};
use crate::quote;
use crate::text::note::Note;
use crate::text::{Notation, fold, side};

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
    /// The side to move that prose has stated, and its line. It is the next grid's if one touches it.
    side: Option<(u64, Mark)>,
}

impl<'a> Loose<'a> {
    pub(super) fn new(notation: &'a Notation, judge: &'a dyn Judge) -> Self {
        let (grids, brackets) = Default::default();
        Self {
            notation,
            judge,
            grids,
            brackets,
            has_begun: false,
            has_grids: false,
            caption: None,
            side: None,
        }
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
            self.end_passage(outbox);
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

        let is_blank = looks::is_blank(&text);
        let is_row = is_position || notation.is_row(&text);
        let closed = match is_blank || is_row {
            true => self.end_passage(outbox),
            false => self.prose(line.number, &text, outbox),
        };
        if is_blank {
            return None;
        } else if !self.has_begun {
            return Some(line);
        } else if is_row {
            outbox.push(line.number, draft);
        } else if closed != Closed::Grid {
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
        self.end_passage(outbox);
    }

    fn note(&mut self, number: u64, text: &str, note: Note<'_>, outbox: &mut Outbox) {
        match note {
            Note::Comment(_) => {}
            Note::Remark => _ = self.prose(number, text, outbox),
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

    /// Ends the grid above a line of words, unless they state a side that may yet be that grid's.
    fn prose(&mut self, number: u64, text: &str, outbox: &mut Outbox) -> Closed {
        self.side = side::within(text).map(|side| (number, side)).or(self.side);
        if self.side.is_some() && self.grids.has_rows(self.notation) {
            self.has_begun = true;
            return Closed::Grid;
        }
        self.end_paragraph(outbox)
    }

    fn draw(&mut self, number: u64, text: &str, outbox: &mut Outbox) {
        self.caption = None;
        if self.side.is_some() {
            self.end_paragraph(outbox);
            self.give_side(outbox);
        }
        self.grids.push(Line { number, text: text.into() }, self.notation, outbox);
    }

    /// Hands the grid the side that a caption stated.
    fn give_side(&mut self, outbox: &mut Outbox) {
        if let Some((number, side)) = self.side.take() {
            self.grids.push(
                Line { number, text: format!("{side} to move") },
                self.notation,
                outbox,
            );
        }
    }

    fn begin_position(&mut self, outbox: &mut Outbox) {
        self.end_passage(outbox);
        self.has_begun = true;
    }

    /// Ends a paragraph that no grid touches from below, so a stated side is the last grid's.
    fn end_passage(&mut self, outbox: &mut Outbox) -> Closed {
        self.side = self.side.filter(|_| self.grids.is_open());
        self.give_side(outbox);
        self.end_paragraph(outbox)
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
