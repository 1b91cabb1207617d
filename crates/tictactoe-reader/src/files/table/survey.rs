//! Works out from the top of a file whether it is a table, and how that is laid out.

use std::cmp::Reverse;

use super::columns::{Columns, Place, field};
use super::header::Header;
use super::infer::Evidence;
use super::split::Splitter;
use super::{Fields, Table, is_row, names};
use crate::files::lines::Line;
use crate::files::looks::Token;
use crate::files::opening::Opening;
use crate::files::{Fault, Judge};
use crate::text::{Notation, cell};

/// No table of positions is wider: the command's own has three columns for each of 400 cells.
const MOST_COLUMNS: usize = 4096;

pub(in crate::files) enum Layout {
    /// It is no table: each line stands by itself.
    Loose,
    Table(Box<Table>),
    /// It is a table, but the position cannot be found in it.
    Refused(Fault),
}

/// One way to see the file.
struct Guess {
    layout: Layout,
    /// How many rows of the sample it can read.
    reads: usize,
    /// Whether a header says where the position is.
    is_named: bool,
    /// The lines that were taken for titles, but are rows if this guess is right.
    rows: Vec<Line>,
}

/// The layout, and which titles are rows after all. Unless it `must`, it gives only a sure one.
pub(in crate::files) fn survey(
    opening: &Opening,
    must: bool,
    notation: &Notation,
    judge: &Judge<'_>,
) -> Option<(Layout, Vec<Line>)> {
    let lines: Vec<&str> =
        opening.sample.iter().map(|line| line.text.as_str()).filter(|text| is_row(text)).collect();
    let reads = lines.iter().filter(|text| notation.read_line(text).is_ok()).count();
    // A page of prose is not a title.
    let rows = if opening.has_too_many_titles() { opening.titles.clone() } else { Vec::new() };
    let loose = Guess { layout: Layout::Loose, reads, is_named: false, rows };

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
    let is_sure = best.reads > 0 && (best.is_named || (is_loose(&best) && !has_names));
    (must || is_sure).then_some((best.layout, best.rows))
}

fn guess(
    opening: &Opening,
    lines: &[&str],
    mut splitter: Splitter,
    notation: &Notation,
    judge: &Judge<'_>,
) -> Option<Guess> {
    let fits = |line: &&&str| splitter.is_narrower(line, MOST_COLUMNS);
    let lines: Vec<&str> = lines.iter().filter(fits).copied().collect();
    let mut rows: Vec<Fields<'_>> = lines.iter().map(|line| splitter.split(line)).collect();
    let count = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    let width = rows.iter().rev().map(Vec::len).max_by_key(count)?;
    rows.retain(|row| row.len() == width);

    let header = Header::find(opening, &mut splitter, &rows, notation);
    let names = header.as_ref().map_or(&[][..], |header| &header.names);
    let evidence = Evidence { rows: &rows, names, notation, judge };
    let (place, reads, is_named) = match header.as_ref().map_or(&Ok(Vec::new()), |x| &x.places) {
        Ok(named) => locate(&evidence, named, width)?,
        Err(fault) => (Err(fault.clone()), rows.len(), true),
    };
    let under_header =
        |title: &&Line| header.as_ref().is_some_and(|x| title.number > x.line.number);
    let mut titles: Vec<Line> = opening.titles.iter().filter(under_header).cloned().collect();
    let layout = match place {
        Ok(place) => {
            let mut table = lay_out(splitter, place, header.as_ref(), &evidence);
            if header.is_none() {
                titles.extend(opening.titles.iter().filter(|x| table.owns(x, notation)).cloned());
            }
            Layout::Table(Box::new(table))
        }
        Err(fault) => Layout::Refused(fault),
    };
    Some(Guess { layout, reads, is_named, rows: titles })
}

/// The position's place, the rows that it reads, and whether the header named it.
fn locate(
    evidence: &Evidence<'_>,
    named: &[Place],
    width: usize,
) -> Option<(Result<Place, Fault>, usize, bool)> {
    let scored = |place: &Place| (Ok(place.clone()), evidence.reads(place), true);
    let working: Vec<&Place> = named.iter().filter(|place| evidence.reads(place) > 0).collect();
    match working[..] {
        [] => {}
        [first @ Place::Board(_), ..] | [first] => return Some(scored(first)),
        [first, ..] => {
            let places: Vec<Place> = working.into_iter().cloned().collect();
            return Some((evidence.choose(&places), evidence.reads(first), true));
        }
    }
    let places = if width > 1 { evidence.places(named) } else { Vec::new() };
    let reads = places.iter().map(|place| evidence.reads(place)).max();
    // Beside a column named `board`, another board is something else, such as the next one.
    match (named.first(), reads) {
        (Some(first), _) if names::has_board(evidence.names) => Some(scored(first)),
        (Some(_), None | Some(0)) => named.last().map(scored),
        (_, reads) => Some((evidence.choose(&places), reads?, false)),
    }
}

fn lay_out(
    splitter: Splitter,
    place: Place,
    header: Option<&Header<'_>>,
    evidence: &Evidence<'_>,
) -> Table {
    let after = place.columns().iter().max().map_or(0, |last| last + 1);
    let cells =
        || evidence.rows.iter().flat_map(|row| place.columns().iter().map(|&x| field(row, x)));
    let empties =
        || cells().map(cell::bare).filter(|x| !matches!(evidence.notation.cell(x), Some(Some(_))));
    Table {
        width: evidence.rows[0].len(),
        header: header.map(|header| header.line.text.trim().to_owned()),
        spells_empty: empties().next().is_some() && empties().all(|text| !text.is_empty()),
        splits_suffix: splitter.is_spaces() && !names::is_label(field(evidence.names, after)),
        has_cell_like_label: !evidence.is_mostly(after, &[Token::Word, Token::Number]),
        columns: Columns { turn: names::turn(evidence.names), place },
        splitter,
    }
}

impl Table {
    /// Whether a line above a table with no header is one of its rows, and not its title.
    fn owns(&mut self, line: &Line, notation: &Notation) -> bool {
        let fields = self.splitter.split(&line.text);
        let tokens: Vec<Token> = fields.iter().map(|field| notation.token(field)).collect();
        let filled = tokens.iter().filter(|&&token| token != Token::Blank).count();
        let is_title = filled == 1 && tokens[0] == Token::Word;
        let reads = self.columns.place.read(&fields, notation).is_ok();
        fields.len() == self.width && !is_title && (reads || filled * 2 > self.width)
    }
}
