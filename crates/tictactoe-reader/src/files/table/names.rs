//! What the names in a header say about their columns.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::columns::Place;
use super::name::{self, is, letters};
use super::turn::Turn;
use crate::Size;
use crate::files::error::Fault;
use crate::text::Notation;

/// The names for a column of boards, with the surest first.
const BOARDS: [&str; 9] =
    ["board", "boardstate", "position", "grid", "cells", "squares", "state", "보드", "국면"];
/// Columns that are no cell, however much their values look like one.
const LABELS: [&str; 15] = [
    "id", "index", "line", "unnamed0", "class", "label", "target", "winner", "outcome", "result",
    "player", "value", "score", "move", "best",
];
/// Numbered columns that are about the cells, but do not hold them.
const NOT_CELLS: [&str; 2] = ["move", "choice"];

type Names<'a> = [Cow<'a, str>];

pub(super) fn has_board(names: &Names<'_>) -> bool {
    names.iter().any(|name| is(name, BOARDS[0]))
}

pub(super) fn is_label(name: &str) -> bool {
    LABELS.iter().any(|known| is(name, known)) || Turn::is_name(name)
}

/// The places where the names say that a position is, with the surest first.
pub(in crate::files) fn places(
    names: &Names<'_>,
    notation: &Notation,
) -> Result<Vec<Place>, Fault> {
    if let Some(chosen) = &notation.options.board_column {
        return Ok(Vec::from_iter(name::position(chosen, names).map(Place::Board)));
    }
    let named = |known| (0..names.len()).filter(move |&column| is(&names[column], known));
    let mut boards = named(BOARDS[0]);
    match (boards.next(), boards.next()) {
        (Some(only), None) => return Ok(vec![Place::Board(only)]),
        (Some(_), Some(_)) => return Err(Fault::WhichColumns),
        (None, _) => {}
    }
    let boards = BOARDS.into_iter().flat_map(named).map(Place::Board);
    Ok(boards.chain(cell_groups(names, notation.size).into_iter().map(Place::Cells)).collect())
}

/// The ways in which a name can say which cell it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scheme {
    Compass,
    Coordinate,
    Number,
    Letter,
}

/// Each set of columns that names every cell once, in reading order.
fn cell_groups(names: &Names<'_>, size: Size) -> Vec<Vec<usize>> {
    let mut families: BTreeMap<(Scheme, String), Vec<(usize, usize)>> = BTreeMap::new();
    for (column, name) in names.iter().enumerate() {
        let name: String = letters(name).collect();
        let mut add = |scheme, family: &str, rank| {
            if !NOT_CELLS.contains(&family) {
                families.entry((scheme, family.to_owned())).or_default().push((rank, column));
            }
        };
        let stem = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let letter =
            stem.bytes().last().filter(u8::is_ascii_lowercase).map(|x| usize::from(x - b'a'));
        if let Ok(number) = name[stem.len()..].parse::<usize>() {
            add(Scheme::Number, stem, number);
            if let Some(letter) =
                letter.filter(|&x| x < size.columns && (1..=size.rows).contains(&number))
            {
                add(
                    Scheme::Coordinate,
                    &stem[..stem.len() - 1],
                    (number - 1) * size.columns + letter,
                );
            }
        } else if let Some(rank) = compass(&name).filter(|_| size == Size { columns: 3, rows: 3 }) {
            add(Scheme::Compass, "", rank);
        } else if let (Some(letter), 1) = (letter, name.len()) {
            add(Scheme::Letter, "", letter);
        }
    }
    let group = |((scheme, _), mut members): ((Scheme, String), Vec<(usize, usize)>)| {
        members.sort_unstable();
        let is_run = members.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1);
        let columns: Vec<usize> = members.into_iter().map(|(_, column)| column).collect();
        let is_whole = is_run && columns.len() == size.cells();
        is_whole.then(|| if scheme == Scheme::Coordinate { by_letter(columns) } else { columns })
    };
    families.into_iter().filter_map(group).collect()
}

/// Nine cells listed as `a1,a2,a3,b1…` are taken row by row: there the letter names the row.
fn by_letter(columns: Vec<usize>) -> Vec<usize> {
    let [a1, b1, c1, a2, b2, c2, a3, b3, c3] = columns[..] else { return columns };
    let turned = vec![a1, a2, a3, b1, b2, b3, c1, c2, c3];
    if turned.is_sorted() || turned.iter().rev().is_sorted() { turned } else { columns }
}

/// The place in reading order of `tl`, `topleftsquare` or `centre`.
fn compass(name: &str) -> Option<usize> {
    const MIDDLE: &[&str] = &["m", "c", "mid", "middle", "center", "centre"];
    const ROWS: [&[&str]; 3] = [&["t", "top", "upper"], MIDDLE, &["b", "bot", "bottom", "lower"]];
    const COLUMNS: [&[&str]; 3] = [&["l", "left"], MIDDLE, &["r", "right"]];
    let name = name.trim_end_matches("square").trim_end_matches("cell");
    let is_at = |place: &usize| {
        let mut rests = ROWS[place / 3].iter().filter_map(|row| name.strip_prefix(row));
        rests.any(|rest| COLUMNS[place % 3].contains(&rest))
    };
    (0..9).find(is_at).or((name.len() > 1 && MIDDLE.contains(&name)).then_some(4))
}

/// Whether the numbers in these names fall, as in `V9` to `V1` or `r2c2` to `r0c0`.
pub(super) fn count_down(names: &Names<'_>) -> bool {
    let number = |name: &Cow<'_, str>| name.replace(|x: char| !x.is_ascii_digit(), "").parse().ok();
    let numbers: Option<Vec<u64>> = names.iter().map(number).collect();
    numbers.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a > b))
}
