//! Finds the header among the lines above a table's first row.

use std::borrow::Cow;

use super::columns::Place;
use super::names;
use super::turn::Turn;
use crate::files::error::Fault;
use crate::files::fields::{Fields, Splitter, field};
use crate::files::lines::Line;
use crate::files::preamble::Preamble;
use crate::files::token::Token;
use crate::text::Notation;

pub(super) struct Header<'a> {
    pub(super) line: &'a Line,
    /// One for each column of the rows.
    pub(super) names: Fields<'a>,
    /// Whether the line itself has one for each, so that none was a guess.
    pub(super) is_exact: bool,
    /// Where the names say that the position is.
    pub(super) places: Result<Vec<Place>, Fault>,
}

impl<'a> Header<'a> {
    /// The line whose names best give the position, or else the last that could be a header.
    pub(super) fn find(
        preamble: &'a Preamble,
        splitter: &mut Splitter,
        rows: &[Fields<'_>],
        notation: &Notation,
    ) -> Option<Self> {
        let mut parse = |line: &'a Line| {
            let written = splitter.split(&line.text);
            let is_exact = written.len() == rows.first()?.len();
            let names = fit(written, rows, notation)?;
            Some(Self { line, is_exact, places: names::places(&names, notation), names })
        };
        let comment = preamble.comment.as_ref().and_then(&mut parse).filter(Self::names_a_column);
        let (telling, others): (Vec<_>, Vec<_>) =
            preamble.titles.iter().filter_map(parse).partition(Self::names_a_column);
        let plausible = || others.into_iter().rfind(|header| header.is_plausible(notation));
        let reads = |place: &Place| rows.iter().any(|row| place.read(row, notation).is_ok());
        let works = |header: &Self| header.places.iter().flatten().any(reads);
        telling.into_iter().min_by_key(|header| !works(header)).or(comment).or_else(plausible)
    }

    fn names_a_column(&self) -> bool {
        !self.places.as_ref().is_ok_and(Vec::is_empty) || Turn::find(&self.names).is_some()
    }

    /// Names are words, or they number the columns. A line with any other number is data.
    fn is_plausible(&self, notation: &Notation) -> bool {
        let count =
            |wanted| self.names.iter().filter(|name| notation.token(name) == wanted).count();
        count(Token::Blank) * 2 <= self.names.len()
            && (count(Token::Number) == 0 || notation.is_numbering(&self.line.text))
    }
}

/// Lines the names up with the rows' columns, if they can be.
fn fit<'a>(mut names: Fields<'a>, rows: &[Fields<'_>], notation: &Notation) -> Option<Fields<'a>> {
    let width = rows.first()?.len();
    let is_blank = |text: &str| text.trim().is_empty();
    while names.len() > width && names.last().is_some_and(|name| is_blank(name)) {
        names.pop();
    }
    let missing = width.checked_sub(names.len())?;
    let has = |column, kinds: &[Token]| {
        rows.iter().any(|row| kinds.contains(&notation.token(field(row, column))))
    };
    let has_row_names = || {
        let is_named = names.first().is_some_and(|name| names::is_label(name));
        !is_named
            && has(0, &[Token::Number, Token::Word])
            && !notation.is_board_like(field(&rows[0], 0))
    };
    if (names.len()..width).all(|column| rows.iter().all(|row| is_blank(field(row, column)))) {
        // The rows end in separators.
        names.resize(width, Cow::Borrowed(""));
    } else if missing == 1 && has_row_names() {
        // R and pandas leave the column of row names without a name.
        names.insert(0, Cow::Borrowed(""));
    } else if missing == 1 && width > 2 && has(width - 1, &[Token::Number, Token::Word]) {
        // The cells are named, and the label after them is not.
        names.push(Cow::Borrowed(""));
    } else {
        return None;
    }
    Some(names)
}
