//! A file that is no table: each position stands by itself, on a line, drawn, or in brackets.

use tictactoe_games::Mark;

use super::classify;
use super::error::Fault;
use super::grids::{Closed, Grids};
use super::json::Scanner;
use super::lines::Line;
use super::queue::Queue;
use crate::Reader;
use crate::quote;
use crate::text::annotation::Annotation;
use crate::text::{Notation, fold, side};

pub(super) struct Freeform<'a> {
    notation: &'a Notation,
    reader: &'a Reader,
    grids: Grids,
    brackets: Scanner,
    /// Whether the titles are over.
    is_past_titles: bool,
    /// Whether the file draws grids, so that prose may be a caption.
    has_grids: bool,
    /// Prose that is a caption if a grid comes next.
    caption: Option<Line>,
    /// The side to move that prose has stated, and its line. It is the next grid's if one touches it.
    side: Option<(Line, Mark)>,
    /// The line of the last side that a grid took.
    used_side: u64,
    /// Whether the line before was a row of bare separators, outside any grid.
    follows_blank_row: bool,
}

impl<'a> Freeform<'a> {
    pub(super) fn new(reader: &'a Reader) -> Self {
        let notation = &reader.notation;
        let (grids, brackets) = Default::default();
        Self {
            notation,
            reader,
            grids,
            brackets,
            is_past_titles: false,
            has_grids: false,
            caption: None,
            side: None,
            used_side: 0,
            follows_blank_row: false,
        }
    }

    pub(super) fn is_past_titles(&self) -> bool {
        self.is_past_titles
    }

    /// Whether a grid took its side to move from `line`.
    pub(super) fn has_used(&self, line: &Line) -> bool {
        self.used_side == line.number
    }

    pub(super) fn feed(&mut self, line: Line, queue: &mut Queue) {
        self.is_past_titles = true;
        self.offer(line, queue);
    }

    /// Takes a line. Until the titles are over, gives back one that could be part of a table.
    pub(super) fn offer(&mut self, line: Line, queue: &mut Queue) -> Option<Line> {
        let notation = self.notation;
        if let Some(start) = self.brackets.claim(&line, notation, queue) {
            self.begin_position(queue);
            self.brackets.push(line, start);
            return None;
        }
        let text = fold(&line.text);
        if let Some(note) = Annotation::of(&text) {
            self.note(line.number, &text, note, queue);
            return None;
        }
        if text.is_empty() {
            if self.side.is_some() || !self.grids.take_blank_line(notation) {
                self.end_block(queue);
            }
            return None;
        }
        // `,,` is a row of the grid above, unless that may have begun with such a row.
        let is_blank = classify::is_blank(&text);
        let is_empty_row = is_blank
            && !self.follows_blank_row
            && !self.grids.has_rows(notation)
            && text.matches([',', ';', '\t']).count() + 1 == notation.size.columns;
        if self.grids.is_open() && (is_empty_row || notation.is_grid_line(&text)) {
            self.draw(line.number, &text, queue);
            return None;
        }
        let draft = notation.read_line(&text);
        // `---------` is the empty board, unless a grid hangs from it.
        let may_be_rule = text.trim().bytes().all(|byte| b"-+_=".contains(&byte));
        let is_position = draft.is_ok() && !may_be_rule;
        if !is_position && notation.is_grid_line(&text) && !notation.has_board_field(&text) {
            self.draw(line.number, &text, queue);
            return None;
        }

        let is_row = is_position || notation.is_row(&text);
        let closed = match is_blank || is_row {
            true => self.end_block(queue),
            false => self.prose(line.number, &text, queue),
        };
        self.follows_blank_row = is_blank;
        if is_blank {
            return None;
        } else if !self.is_past_titles {
            return Some(line);
        } else if is_row {
            queue.push(line.number, draft);
        } else if closed != Closed::Grid {
            self.caption = Some(line);
            if !self.has_grids {
                self.close_grid(queue);
            }
        }
        None
    }

    /// Reads on in a line of brackets, and says whether there was one.
    pub(super) fn resume(&mut self, queue: &mut Queue) -> bool {
        self.brackets.resume(self.notation, queue)
    }

    /// Reads all that is being held.
    pub(super) fn finish(&mut self, queue: &mut Queue) {
        self.brackets.finish(queue);
        self.end_block(queue);
    }

    fn note(&mut self, number: u64, text: &str, note: Annotation<'_>, queue: &mut Queue) {
        match note {
            Annotation::Comment(_) => queue.note(number, classify::note_on_skipped(text)),
            Annotation::Remark => _ = self.prose(number, text, queue),
            Annotation::Turn(turn) if self.grids.is_stated(turn) && !self.grids.is_open() => {}
            Annotation::Turn(_) => self.draw(number, text, queue),
            Annotation::Board(board) => {
                self.begin_position(queue);
                let draft = self.notation.read(board);
                if let Ok(draft) = &draft {
                    self.grids.expect(
                        draft.marks.clone(),
                        self.reader.check(draft).ok().map(|board| board.turn()),
                    );
                }
                queue.push(number, draft);
            }
        }
    }

    /// Ends the grid above a line of words, unless they state a side that may yet be that grid's.
    fn prose(&mut self, number: u64, text: &str, queue: &mut Queue) -> Closed {
        match side::within(text) {
            Some(side) => {
                self.drop_side(queue);
                self.side = Some((Line { number, text: text.into() }, side));
            }
            // The titles are noted once it is known which of them is a header.
            None if self.is_past_titles => queue.note(number, classify::note_on_skipped(text)),
            None => {}
        }
        if self.side.is_some() && self.grids.has_rows(self.notation) {
            self.is_past_titles = true;
            return Closed::Grid;
        }
        self.close_grid(queue)
    }

    fn draw(&mut self, number: u64, text: &str, queue: &mut Queue) {
        self.caption = None;
        if self.side.is_some() {
            self.close_grid(queue);
            self.give_side(queue);
        }
        self.grids.push(Line { number, text: text.into() }, self.notation, queue);
    }

    /// Hands the grid the side that a caption stated.
    fn give_side(&mut self, queue: &mut Queue) {
        if let Some((Line { number, .. }, side)) = self.side.take() {
            self.used_side = number;
            self.grids.push(Line { number, text: format!("{side} to move") }, self.notation, queue);
        }
    }

    /// Gives up a stated side that no grid took.
    fn drop_side(&mut self, queue: &mut Queue) {
        if let Some((line, _)) = self.side.take().filter(|_| self.is_past_titles) {
            queue.note(line.number, classify::note_on_skipped(&line.text));
        }
    }

    fn begin_position(&mut self, queue: &mut Queue) {
        self.end_block(queue);
        self.is_past_titles = true;
    }

    /// Ends a paragraph that no grid touches from below, so a stated side is the last grid's.
    fn end_block(&mut self, queue: &mut Queue) -> Closed {
        if !self.grids.is_open() {
            self.drop_side(queue);
        }
        self.give_side(queue);
        self.close_grid(queue)
    }

    /// Reads any grid, and reports prose that no grid followed.
    fn close_grid(&mut self, queue: &mut Queue) -> Closed {
        let closed = self.grids.close(self.notation, self.has_grids || !self.is_past_titles, queue);
        self.follows_blank_row &= closed == Closed::Nothing;
        self.has_grids |= closed == Closed::Grid;
        self.is_past_titles |= closed != Closed::Nothing;
        if let Some(line) = self.caption.take() {
            queue.push(line.number, Err(Fault::Prose(quote(line.text.trim()))));
        }
        closed
    }
}
