//! Decides what each line of a file is, and sends it to the reader for that.

use std::mem;

use super::brackets::{self, Value};
use super::grids::{Closed, Grids};
use super::lines::Line;
use super::opening::Opening;
use super::table::{self, Layout, Table};
use super::{Fault, FileError, Judge, Outbox, looks, object};
use crate::quote;
use crate::text::note::Note;
use crate::text::{Notation, fold, is_rule_like, list};

pub(super) struct Router<'a> {
    notation: &'a Notation,
    judge: Box<Judge<'a>>,
    stage: Stage,
    grids: Grids,
    value: Option<Value>,
    /// Whether the file draws grids, so that prose may be a caption.
    has_grids: bool,
    /// Prose that is a caption if a grid comes next.
    caption: Option<Line>,
    pub(super) outbox: Outbox,
}

enum Stage {
    /// No position has been read yet.
    Opening(Opening),
    /// Each position stands by itself, in any form.
    Loose,
    Table(Box<Table>),
    /// A table whose columns cannot be told, so that every row fails.
    Refused(Fault),
}

impl<'a> Router<'a> {
    pub(super) fn new(notation: &'a Notation, judge: Box<Judge<'a>>) -> Self {
        Self {
            notation,
            judge,
            stage: Stage::Opening(Opening::default()),
            grids: Grids::default(),
            value: None,
            has_grids: false,
            caption: None,
            outbox: Outbox::default(),
        }
    }

    pub(super) fn feed(&mut self, line: Line) {
        match &mut self.stage {
            Stage::Opening(opening) if !opening.sample.is_empty() => self.sample(line),
            Stage::Table(_) | Stage::Refused(_) if !table::is_row(&line.text) => {}
            Stage::Table(table) => table.feed(&line, self.notation, &mut self.outbox),
            Stage::Refused(fault) => self.outbox.push(line.number, Err(fault.clone())),
            Stage::Opening(_) | Stage::Loose => self.loose(line),
        }
    }

    /// Reports a line that could not be had, after those above it.
    pub(super) fn interrupt(&mut self, error: FileError) {
        self.finish();
        self.outbox.0.push_back(Err(error));
    }

    /// Reads all that is being held.
    pub(super) fn finish(&mut self) {
        if matches!(&self.stage, Stage::Opening(opening) if !opening.sample.is_empty()) {
            self.settle(true);
        }
        if let Some(value) = self.value.take() {
            value.abandon(&mut self.outbox);
        }
        self.end_paragraph();
    }

    fn loose(&mut self, line: Line) {
        if let Some(value) = self.value.take_if(|value| value.is_cut_off_by(&line.text)) {
            value.abandon(&mut self.outbox);
        }
        if self.value.is_some() {
            return self.bracketed(line.number, &line.text);
        }
        if let Some(start) = self.value_start(&line.text) {
            self.begin_position();
            return self.bracketed(line.number, &line.text[start..]);
        }
        let (notation, text) = (self.notation, fold(&line.text));
        if let Some(note) = Note::of(&text) {
            return self.note(line.number, &text, note);
        }
        if self.grids.is_open() && notation.is_grid_line(&text) {
            return self.draw(line.number, &text);
        }
        let draft = notation.read_line(&text);
        // `---------` is the empty board, unless a grid hangs from it.
        let may_be_rule = text.trim().bytes().all(|byte| b"-+_=".contains(&byte));
        let is_position = draft.is_ok() && !may_be_rule;
        if looks::is_blank(&text) && !notation.is_grid_line(&text) {
            self.end_paragraph();
        } else if self.is_rule_of_table(&line) {
        } else if !is_position && notation.is_grid_line(&text) && !notation.has_board_field(&text) {
            self.draw(line.number, &text);
        } else if matches!(self.stage, Stage::Opening(_)) && self.close_grid() == Closed::Nothing {
            self.open(line, is_position);
        } else if is_position || notation.is_row(&text) {
            self.end_paragraph();
            self.outbox.push(line.number, draft);
        } else {
            self.prose(line);
        }
    }

    /// Where a list or object starts that the line alone cannot settle.
    fn value_start(&self, text: &str) -> Option<usize> {
        let start = text.len() - text.trim_start().len();
        if text[start..].starts_with('{') {
            return Some(start);
        }
        let start = list::start(text).filter(|&start| text[start..].starts_with('['))?;
        let has_many = || {
            let is_other = self.notation.read(text).is_ok() || self.notation.is_grid_line(text);
            list::body(text).is_some()
                && !is_other
                && (text.contains('{') || text.contains("[[") || self.notation.is_row(text))
        };
        (brackets::is_unbalanced(text) || has_many()).then_some(start)
    }

    fn bracketed(&mut self, number: u64, mut text: &str) {
        let (notation, outbox) = (self.notation, &mut self.outbox);
        // JSON Lines, by far the most common case, needs no search for the closing brace.
        if self.value.is_none()
            && text.starts_with('{')
            && let draft @ Ok(_) = object::read(text, notation)
        {
            return outbox.push(number, draft);
        }
        loop {
            let mut value = self.value.take().unwrap_or_else(|| Value::new(number, text));
            let Some(rest) = value.feed(number, text, notation, outbox) else {
                return self.value = Some(value);
            };
            text = rest.trim_start_matches([' ', '\t', ',']);
            if !text.starts_with(['{', '[']) {
                return value.close(rest, notation, outbox);
            }
            value.close("", notation, outbox);
        }
    }

    fn note(&mut self, number: u64, text: &str, note: Note<'_>) {
        match (note, &mut self.stage) {
            (Note::Comment(text), Stage::Opening(opening)) => {
                // In `#,TL,TM`, the sign is the name of the first column.
                opening.comment = Some(Line { number, text: text.trim_start_matches(' ').into() });
            }
            (Note::Comment(_), _) => {}
            (Note::Remark, _) => self.end_paragraph(),
            (Note::Turn(turn), _) if self.grids.is_stated(turn) && !self.grids.is_open() => {}
            (Note::Turn(_), _) => self.draw(number, text),
            (Note::Board(board), _) => {
                self.begin_position();
                let draft = self.notation.read(board);
                if let Ok(draft) = &draft {
                    self.grids.expect(draft.marks.clone(), (self.judge)(draft).ok());
                }
                self.outbox.push(number, draft);
            }
        }
    }

    /// Whether `line` is the `|---|---|` under a Markdown table's header.
    fn is_rule_of_table(&self, line: &Line) -> bool {
        let Stage::Opening(opening) = &self.stage else { return false };
        let is_header = |title: &Line| title.number + 1 == line.number && title.text.contains('|');
        is_rule_like(&line.text) && opening.titles.last().is_some_and(is_header)
    }

    fn draw(&mut self, number: u64, text: &str) {
        self.caption = None;
        self.grids.push(Line { number, text: text.into() }, self.notation, &mut self.outbox);
    }

    /// Prose is a caption where it touches a grid, and otherwise a row that cannot be read.
    fn prose(&mut self, line: Line) {
        let is_under_grid = self.close_grid() == Closed::Grid;
        self.end_paragraph();
        if !is_under_grid {
            self.caption = Some(line);
        }
        if !self.has_grids {
            self.end_paragraph();
        }
    }

    fn begin_position(&mut self) {
        self.end_paragraph();
        self.stage = Stage::Loose;
    }

    fn end_paragraph(&mut self) {
        self.close_grid();
        if let Some(line) = self.caption.take() {
            self.outbox.push(line.number, Err(Fault::Prose(quote(line.text.trim()))));
        }
    }

    fn close_grid(&mut self) -> Closed {
        let allows_rules = self.has_grids || matches!(self.stage, Stage::Opening(_));
        let closed = self.grids.close(self.notation, allows_rules, &mut self.outbox);
        self.has_grids |= closed == Closed::Grid;
        if closed != Closed::Nothing {
            self.stage = Stage::Loose;
        }
        closed
    }

    /// Takes a line at the top of the file for a title, a header or the first row.
    fn open(&mut self, line: Line, is_position: bool) {
        let Stage::Opening(opening) = &mut self.stage else { return };
        if opening.take_arff(&line) {
            return;
        }
        let (notation, text) = (self.notation, fold(&line.text));
        let has_header =
            || opening.titles.iter().any(|title| notation.could_name_cells(&title.text));
        let is_row = match notation.is_numbering(&text) {
            true => has_header(),
            false => is_position || notation.is_row(&text),
        };
        if is_row || opening.is_full() { self.sample(line) } else { opening.push_title(line) }
    }

    fn sample(&mut self, line: Line) {
        let Stage::Opening(opening) = &mut self.stage else { return };
        opening.push_row(line);
        let is_full = opening.is_full();
        if is_full || opening.sample.len() == 1 {
            self.settle(is_full);
        }
    }

    /// Chooses the file's layout if it is plain already or `must` be chosen, and reads what was held.
    fn settle(&mut self, must: bool) {
        let Stage::Opening(opening) = &mut self.stage else { return };
        let Some((layout, rows)) = table::survey(opening, must, self.notation, &*self.judge) else {
            return;
        };
        let sample = mem::take(&mut opening.sample);
        self.stage = match layout {
            Layout::Loose => Stage::Loose,
            Layout::Table(table) => Stage::Table(table),
            Layout::Refused(fault) => Stage::Refused(fault),
        };
        for line in rows.into_iter().chain(sample) {
            self.feed(line);
        }
    }
}
