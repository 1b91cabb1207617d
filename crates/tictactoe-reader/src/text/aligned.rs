//! Rows in which a space is an empty cell, so that only its place tells a cell from padding.

use super::notation::{Notation, Reading};
use super::{row, symbol};
use crate::ReadError;

/// What is known about the spaces round some rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Margins {
    /// Each row has all its cells, and may be padded.
    Kept,
    /// The rows are lines, and an editor may have cut the spaces off their ends.
    Trimmed,
    /// The rows are in the middle of a frame.
    Centred,
    /// Column labels show where the cells are.
    Under(Spacing),
}

/// Where the cells of a row are, in characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spacing {
    pub(super) first: usize,
    pub(super) step: usize,
}

impl Spacing {
    /// The cells of `rows`, unless something stands between them.
    fn pick<'a>(self, rows: &[Vec<&'a str>], columns: usize) -> Option<Vec<&'a str>> {
        let mut cells = Vec::new();
        for row in rows {
            let places = (0..columns).map(|column| self.first + column * self.step);
            cells.extend(places.map(|place| row.get(place).copied().unwrap_or(" ")));
        }
        let is_filled = |text: &&&str| **text != " ";
        let is_all = cells.iter().filter(is_filled).count()
            == rows.iter().flatten().filter(is_filled).count();
        is_all.then_some(cells)
    }
}

impl Notation {
    /// Reads rows of `columns` cells each, by their separators or else by their places.
    pub(super) fn rows(&self, rows: &[&str], columns: usize, margins: Margins) -> Reading {
        match row::cut(rows, columns) {
            Some(cells) => self.marks(&cells),
            None if rows.iter().any(|row| row::is_divided(row)) => Err(self.wrong_size()),
            None => self.aligned(rows, columns, margins),
        }
    }

    /// Tries every spacing that fits, and refuses to choose between two that disagree.
    fn aligned(&self, rows: &[&str], columns: usize, margins: Margins) -> Reading {
        let rows: Vec<Vec<&str>> = rows.iter().map(|row| row::characters(row).collect()).collect();
        if rows.iter().all(|row| row.len() == columns) {
            return self.marks(&rows.concat());
        }
        // If any empty cell is written out, spaces are not cells, so a short row lacks one.
        let is_mark = |text: &&str| matches!(self.cell(text), Some(Some(_))) || *text == "0";
        let is_empty = |text: &&str| self.is_cell(text) || symbol::is_digit(text);
        if rows.iter().flatten().any(|text| *text != " " && !is_mark(text) && is_empty(text)) {
            return Err(self.wrong_size());
        }
        let spacings = spacings(&rows, columns, margins);
        let mut readings = spacings.into_iter().filter_map(|spacing| spacing.pick(&rows, columns));
        let cells = readings.next().ok_or(self.wrong_size())?;
        let marks = self.marks(&cells)?;
        if readings.all(|other| other == cells) { Ok(marks) } else { Err(ReadError::Ambiguous) }
    }
}

/// The spacings that the lengths of the rows allow: cells side by side, or one space apart.
fn spacings(rows: &[Vec<&str>], columns: usize, margins: Margins) -> Vec<Spacing> {
    let lengths = || rows.iter().map(Vec::len);
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let indent = rows.iter().filter_map(|row| row.iter().position(|text| *text != " ")).min();
    let mut spacings = Vec::new();
    for step in [1, 2] {
        let span = (columns - 1) * step + 1;
        let firsts = match (margins, indent) {
            (Margins::Under(spacing), _) => return vec![spacing],
            (Margins::Centred, _) if shortest >= span => {
                (shortest - span) / 2..=(shortest - span) / 2
            }
            (Margins::Kept, Some(indent)) if shortest >= span => {
                indent.saturating_sub(span)..=indent.min(shortest - span)
            }
            (Margins::Trimmed, Some(indent)) => {
                indent.saturating_sub(span)..=indent.min(longest.saturating_sub(span))
            }
            _ => continue,
        };
        spacings.extend(firsts.map(|first| Spacing { first, step }));
    }
    spacings
}
