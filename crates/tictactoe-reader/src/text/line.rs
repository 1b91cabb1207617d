//! A position on one line: all its cells in a row, or its rows one after another.

use super::aligned::Margins;
use super::notation::{Notation, Reading, first_fit};
use super::{row, symbol};

impl Notation {
    pub(super) fn line(&self, text: &str) -> Reading {
        let rows = self.size.rows;
        if text.contains('/') {
            return self.parts(row::fields(text, '/', rows));
        }
        if text.len() + 1 < self.size.cells() || self.is_one_drawn_row(text) {
            return Err(self.wrong_size());
        }
        let mut reading = self.rows(&[text], self.size.cells(), Margins::Kept);
        for separator in row::SEPARATORS.into_iter().chain(['+']) {
            reading = first_fit(reading, || self.parts(row::fields(text, separator, rows)));
        }
        first_fit(reading, || self.parts(Some(row::words(text).collect())))
    }

    /// ` X | O | X `, `_X_|_O_|___` and `X   .   O` have room for nine cells, but each is one row of a grid.
    fn is_one_drawn_row(&self, text: &str) -> bool {
        let spells_empty = |cell: &&str| symbol::parse(cell) == Some(None);
        let is_ruled = text.contains('|') || text.matches('\t').count() + 1 == self.size.columns;
        let is_row = |cells: Vec<&str>| match is_ruled {
            true => cells.iter().all(|cell| symbol::bare(cell).chars().count() <= 1),
            false => cells.iter().any(spells_empty) && !row::is_divided(text),
        };
        self.size.rows > 1
            && self.size.columns > 1
            && text.contains([' ', '_'])
            && row::cut(&[text], self.size.columns).is_some_and(is_row)
    }

    /// Reads `parts` as the board's rows, if there are as many as it has.
    pub(super) fn parts(&self, parts: Option<Vec<&str>>) -> Reading {
        let mut rows =
            parts.filter(|rows| rows.len() == self.size.rows).ok_or(self.wrong_size())?;
        for row in &mut rows {
            *row = row::unquote(row);
        }
        self.rows(&rows, self.size.columns, Margins::Kept)
    }
}
