//! Works out from the top of a file whether it is a table, and how that is laid out.

use std::cmp::Reverse;

use super::candidate::{Candidate, Layout, candidate};
use super::rows::is_row;
use crate::files::fields::Splitter;
use crate::files::lines::Line;
use crate::files::preamble::Preamble;
use crate::text::Notation;
use crate::{Options, Reader};

/// The layout, and which titles are rows after all. Unless it `must`, it gives only a sure one.
pub(in crate::files) fn sniff(
    preamble: &Preamble,
    must: bool,
    notation: &Notation,
    reader: &Reader,
) -> Option<(Layout, Vec<Line>)> {
    let lines: Vec<&str> =
        preamble.sample.iter().map(|line| line.text.as_str()).filter(|text| is_row(text)).collect();
    let reads = lines.iter().filter(|text| notation.read_line(text).is_ok()).count();
    // Too many lines for a title are rows, and each gets its error.
    let rows = if preamble.has_too_many_titles() { preamble.titles.clone() } else { Vec::new() };
    let freeform =
        Candidate { layout: Layout::Freeform, reads, is_named: false, is_final: true, rows };

    // A table of one column has no separator to show.
    let separators = lines.concat() + ",";
    let tables: Vec<Candidate> = Splitter::each(&separators)
        .filter_map(|splitter| candidate(preamble, &lines, splitter, notation, reader))
        .collect();
    let has_names = tables.iter().any(|table| table.is_named);
    // Ties go to freeform if its rows read, and otherwise to a table, whose errors are more exact.
    let is_freeform = |candidate: &Candidate| matches!(candidate.layout, Layout::Freeform);
    let Options { board_column, turn_column, .. } = &notation.options;
    let must_be_table = (board_column.is_some() || turn_column.is_some()) && !tables.is_empty();
    let best =
        tables.into_iter().chain((!must_be_table).then_some(freeform)).min_by_key(|candidate| {
            let works = candidate.reads > 0;
            Reverse((
                candidate.is_named && works,
                candidate.reads,
                candidate.is_named,
                is_freeform(candidate) == works,
            ))
        })?;
    let is_sure =
        best.reads > 0 && best.is_final && (best.is_named || (is_freeform(&best) && !has_names));
    (must || is_sure).then_some((best.layout, best.rows))
}
