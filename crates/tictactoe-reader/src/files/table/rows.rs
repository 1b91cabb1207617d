//! Reads the rows of a table whose layout is known.

use std::borrow::Cow;

use super::columns::{Columns, Place};
use super::infer::Sample;
use super::names;
use crate::files::classify;
use crate::files::error::Fault;
use crate::files::fields::{Fields, Splitter, field};
use crate::files::lines::Line;
use crate::files::queue::Queue;
use crate::files::token::Token;
use crate::text::annotation::Annotation;
use crate::text::{Draft, Notation, fold, symbol};
use crate::{Note, quote};

pub(in crate::files) struct Table {
    splitter: Splitter,
    columns: Columns,
    width: usize,
    /// The header's line, which files that were joined repeat.
    header: Option<String>,
    /// Whether empty cells are written out, so that a row of blanks is missing data.
    spells_empty: Option<bool>,
    /// Whether a lone `x` or `o` in the field after the board is the board's own suffix.
    splits_suffix: bool,
    /// Whether the column after the cells could pass for one of them.
    has_cell_like_label: bool,
}

/// Whether a line of a table is more than a blank, a comment, a code fence or the edge of a box.
pub(in crate::files) fn is_row(text: &str) -> bool {
    let text = fold(text);
    let is_edge = text.contains(['+', '=']) && text.contains(['-', '=']) && {
        text.chars().all(|symbol| "+-=| ".contains(symbol))
            && text.trim().starts_with(['+', '=', '|'])
    };
    let is_note = match Annotation::of(&text) {
        Some(Annotation::Comment(_)) => true,
        Some(_) => text.trim_start().starts_with(['`', '~']),
        None => false,
    };
    !(classify::is_blank(&text) || is_edge || is_note)
}

impl Table {
    pub(super) fn new(
        splitter: Splitter,
        place: Place,
        header: Option<&Line>,
        sample: &Sample<'_>,
    ) -> Result<Self, Fault> {
        let Sample { rows, names, notation, .. } = *sample;
        let after = place.columns().iter().max().map_or(0, |last| last + 1);
        Ok(Self {
            width: rows[0].len(),
            header: header.map(|header| header.text.trim().to_owned()),
            spells_empty: rows.iter().find_map(|row| place.spells_empty(row, notation)),
            splits_suffix: splitter.is_spaces()
                && notation.options.turn_column.is_none()
                && !names::is_label(field(names, after)),
            has_cell_like_label: !sample.is_mostly(after, &[Token::Word, Token::Number]),
            columns: Columns::new(place, names, rows, notation)?,
            splitter,
        })
    }

    /// The note that a comment or title needs, if it fits the table or speaks of a side.
    pub(in crate::files) fn note_on_skipped(
        &mut self,
        text: &str,
        notation: &Notation,
    ) -> Option<Note> {
        if self.header.as_deref().is_some_and(|header| text.trim().ends_with(header)) {
            return None;
        }
        let fields = self.splitter.split(text);
        let fits = fields.len() == self.width
            && !self.columns.place.is_blank(&fields)
            && self.columns.place.read(&fields, notation).is_ok();
        fits.then(|| Note::SkippedRow(quote(text.trim())))
            .or_else(|| classify::note_on_skipped(text))
    }

    /// Whether a line above a table with no header is one of its rows, and not its title.
    pub(super) fn owns(&mut self, line: &Line, notation: &Notation) -> bool {
        let fields = self.splitter.split(&line.text);
        let tokens: Vec<Token> = fields.iter().map(|field| notation.token(field)).collect();
        let filled = tokens.iter().filter(|&&token| token != Token::Blank).count();
        let is_title = filled == 1 && tokens[0] == Token::Word;
        let reads = self.columns.place.read(&fields, notation).is_ok();
        fields.len() == self.width && !is_title && (reads || filled * 2 > self.width)
    }

    pub(in crate::files) fn feed(&mut self, line: &Line, notation: &Notation, queue: &mut Queue) {
        let draft = self.read(&line.text, notation);
        if draft.is_ok() || self.header.as_deref() != Some(line.text.trim()) {
            queue.push(line.number, draft);
        }
    }

    fn read(&mut self, text: &str, notation: &Notation) -> Result<Draft, Fault> {
        let mut fields = self.splitter.split(text);
        let found = fields.len();
        let is_even =
            fields.get(self.width..).is_some_and(|x| x.iter().all(|x| x.trim().is_empty()));
        let ragged = Fault::Width { expected: self.width, found };
        match self.columns.place {
            // A board out of its column fails to read, so the row's width can vary.
            Place::Board(column) => {
                if self.splits_suffix && matches!(field(&fields, column + 1), "x" | "o" | "X" | "O")
                {
                    fields[column] = format!("{} {}", fields[column], fields[column + 1]).into();
                }
                let loses_turn = self.columns.turn.is_some_and(|turn| turn.column + 1 < self.width);
                match self.columns.read(&fields, notation) {
                    Ok(_) if !is_even && loses_turn => Err(ragged),
                    Err(fault) if !is_even => notation.read_line(text).or(Err(fault)),
                    draft => draft,
                }
            }
            Place::Cells(_) if !is_even && !self.has_bounded_cells(&fields, notation) => {
                Err(ragged)
            }
            Place::Cells(_) if self.lacks_cells(&fields) => Err(Fault::NoCells),
            Place::Cells(_) => {
                let place = &self.columns.place;
                self.spells_empty =
                    self.spells_empty.or_else(|| place.spells_empty(&fields, notation));
                self.columns.read(&fields, notation)
            }
        }
    }

    /// Whether a row of another width still shows where its cells start and end.
    fn has_bounded_cells(&self, fields: &Fields<'_>, notation: &Notation) -> bool {
        let columns = self.columns.place.columns();
        let (Some(&first), Some(&last)) = (columns.iter().min(), columns.iter().max()) else {
            return false;
        };
        let is_bound = |column| {
            let token = notation.token(field(fields, column));
            token == Token::Word || (token == Token::Number && notation.options.codes.is_none())
        };
        let ends = is_bound(last + 1) || (fields.len() == last + 1 && !self.has_cell_like_label);
        let has_blank = columns.iter().any(|&column| field(fields, column).trim().is_empty());
        ends && (first == 0 || is_bound(first - 1)) && self.columns.turn.is_none() && !has_blank
    }

    /// A row of totals has no cells, and must not pass for the empty board.
    fn lacks_cells(&self, fields: &Fields<'_>) -> bool {
        let is_total =
            |text: &Cow<'_, str>| symbol::bare(text).to_ascii_lowercase().contains("total");
        self.columns.place.is_blank(fields)
            && (self.spells_empty == Some(true) || fields.iter().any(is_total))
    }
}
