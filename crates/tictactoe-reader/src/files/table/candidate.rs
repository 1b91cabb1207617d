//! The table that a sample of rows makes with one separator.

use super::columns::Place;
use super::header::Header;
use super::infer::Sample;
use super::rows::Table;
use super::{name, names};
use crate::Reader;
use crate::files::error::Fault;
use crate::files::fields::{Fields, Splitter};
use crate::files::lines::Line;
use crate::files::preamble::Preamble;
use crate::text::Notation;

pub(in crate::files) enum Layout {
    /// It is no table: each line stands by itself.
    Freeform,
    Table(Box<Table>),
    /// It is a table, but the position cannot be found in it.
    Refused(Fault),
}

/// One possible layout of the file, and the evidence for it.
pub(super) struct Candidate {
    pub(super) layout: Layout,
    /// How many rows of the sample it can read.
    pub(super) reads: usize,
    /// Whether a header says where the position is.
    pub(super) is_named: bool,
    /// Whether more rows would change nothing.
    pub(super) is_final: bool,
    /// The lines that were taken for titles, but are rows if this guess is right.
    pub(super) rows: Vec<Line>,
}

/// The table that `lines` make when `splitter` cuts them, if they make one.
pub(super) fn candidate(
    preamble: &Preamble,
    lines: &[&str],
    mut splitter: Splitter,
    notation: &Notation,
    reader: &Reader,
) -> Option<Candidate> {
    let mut rows: Vec<Fields<'_>> = lines.iter().map(|line| splitter.split(line)).collect();
    let above: Vec<usize> = preamble.titles.iter().map(|x| splitter.split(&x.text).len()).collect();
    let support = |width: &usize| {
        (rows.iter().filter(|row| row.len() == *width).count(), above.contains(width))
    };
    let width = rows.iter().rev().map(Vec::len).max_by_key(support)?;
    rows.retain(|row| row.len() == width);

    let header = Header::find(preamble, &mut splitter, &rows, notation);
    let names = header.as_ref().map_or(&[][..], |header| &header.names);
    let sample = Sample { rows: &rows, names, notation, reader };
    let (place, reads, is_named) = match header.as_ref().map_or(&Ok(Vec::new()), |x| &x.places) {
        _ if notation.options.board_column.is_some() => chosen(&sample, width)?,
        Ok(named) => locate(&sample, named, width)?,
        Err(fault) => (Err(fault.clone()), rows.len(), true),
    };
    let under_header =
        |title: &&Line| header.as_ref().is_some_and(|x| title.number > x.line.number);
    let mut titles: Vec<Line> = preamble.titles.iter().filter(under_header).cloned().collect();
    let is_final = header.as_ref().is_none_or(|header| header.is_exact)
        && place.as_ref().is_ok_and(|place| !place.is_blank(&rows[0]));
    let table = place
        .and_then(|place| Table::new(splitter, place, header.as_ref().map(|x| x.line), &sample));
    let layout = match table {
        Ok(mut table) => {
            if header.is_none() {
                titles.extend(preamble.titles.iter().filter(|x| table.owns(x, notation)).cloned());
            }
            Layout::Table(Box::new(table))
        }
        Err(fault) => Layout::Refused(fault),
    };
    Some(Candidate { layout, reads, is_named, is_final, rows: titles })
}

/// As [`locate`], where the options name the column of positions.
fn chosen(sample: &Sample<'_>, width: usize) -> Option<(Result<Place, Fault>, usize, bool)> {
    let column = name::find(sample.notation.options.board_column.as_ref()?, sample.names, width);
    let place = column.map(Place::Board);
    let reads = place.as_ref().map_or(0, |place| sample.reads(place));
    Some((place, reads, true))
}

/// The position's place, the rows that it reads, and whether the header named it.
fn locate(
    sample: &Sample<'_>,
    named: &[Place],
    width: usize,
) -> Option<(Result<Place, Fault>, usize, bool)> {
    let scored = |place: &Place| (Ok(place.clone()), sample.reads(place), true);
    let working: Vec<&Place> = named.iter().filter(|place| sample.reads(place) > 0).collect();
    match working[..] {
        [] => {}
        [first @ Place::Board(_), ..] | [first] => return Some(scored(first)),
        [first, ..] => {
            let places: Vec<Place> = working.into_iter().cloned().collect();
            return Some((sample.choose(&places), sample.reads(first), true));
        }
    }
    let places = if width > 1 { sample.places(named) } else { Vec::new() };
    let reads = places.iter().map(|place| sample.reads(place)).max();
    // Beside a column named `board`, another board is something else, such as the next one.
    match (named.first(), reads) {
        (Some(first), _) if names::has_board(sample.names) => Some(scored(first)),
        (Some(_), None | Some(0)) => named.last().map(scored),
        (_, reads) => {
            let place = sample.choose(&places);
            // Only names can put the cells in another order.
            let is_named = place.as_ref().is_ok_and(|place| !place.columns().is_sorted());
            Some((place, reads?, is_named))
        }
    }
}
