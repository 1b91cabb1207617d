//! Works out from the top of a file whether it is a table, and how that is laid out.

use std::cmp::Reverse;

use super::guess::{Guess, guess};
use super::split::Splitter;
use super::{Table, is_row};
use crate::files::lines::Line;
use crate::files::opening::Opening;
use crate::files::{Fault, Judge};
use crate::text::Notation;

pub(in crate::files) enum Layout {
    /// It is no table: each line stands by itself.
    Loose,
    Table(Box<Table>),
    /// It is a table, but the position cannot be found in it.
    Refused(Fault),
}

/// The layout, and which titles are rows after all. Unless it `must`, it gives only a sure one.
pub(in crate::files) fn survey(
    opening: &Opening,
    must: bool,
    notation: &Notation,
    judge: &dyn Judge,
) -> Option<(Layout, Vec<Line>)> {
    let lines: Vec<&str> =
        opening.sample.iter().map(|line| line.text.as_str()).filter(|text| is_row(text)).collect();
    let reads = lines.iter().filter(|text| notation.read_line(text).is_ok()).count();
    // A page of prose is not a title.
    let rows = if opening.has_too_many_titles() { opening.titles.clone() } else { Vec::new() };
    let loose = Guess { layout: Layout::Loose, reads, is_named: false, is_firm: true, rows };

    // A table of one column has no separator to show.
    let separators = lines.concat() + ",";
    let tables: Vec<Guess> = Splitter::each(&separators)
        .filter_map(|splitter| guess(opening, &lines, splitter, notation, judge))
        .collect();
    let has_names = tables.iter().any(|table| table.is_named);
    // Where nothing reads, a table has the more to say about why.
    let is_loose = |guess: &Guess| matches!(guess.layout, Layout::Loose);
    let best = tables.into_iter().chain([loose]).min_by_key(|guess| {
        let works = guess.reads > 0;
        Reverse((guess.is_named && works, guess.reads, guess.is_named, is_loose(guess) == works))
    })?;
    let is_sure =
        best.reads > 0 && best.is_firm && (best.is_named || (is_loose(&best) && !has_names));
    (must || is_sure).then_some((best.layout, best.rows))
}
