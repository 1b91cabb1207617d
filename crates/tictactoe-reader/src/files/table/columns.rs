//! Takes the position and the side to move out of a row's fields.

use std::borrow::Cow;

use super::name;
use super::turn::Turn;
use crate::files::classify::split_comment;
use crate::files::error::Fault;
use crate::files::fields::{Fields, field};
use crate::text::annotation::note_on_comment;
use crate::text::{Draft, Notation, fold, side, symbol};
use crate::{Column, Note, ReadError, quote};

/// Where a row keeps its position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::files) enum Place {
    Board(usize),
    /// A column for each cell, in reading order.
    Cells(Vec<usize>),
}

impl Place {
    pub(super) fn columns(&self) -> &[usize] {
        match self {
            Self::Board(column) => std::slice::from_ref(column),
            Self::Cells(columns) => columns,
        }
    }

    /// Whether a row has nothing in these columns.
    pub(super) fn is_blank(&self, fields: &[Cow<'_, str>]) -> bool {
        self.columns().iter().all(|&column| symbol::bare(field(fields, column)).is_empty())
    }

    /// Whether a row writes its empty cells out or leaves them blank, if it shows either.
    pub(super) fn spells_empty(
        &self,
        fields: &[Cow<'_, str>],
        notation: &Notation,
    ) -> Option<bool> {
        let mut cells = self.columns().iter().map(|&column| symbol::bare(field(fields, column)));
        let empty = cells.find(|text| notation.cell(text) == Some(None))?;
        (!self.is_blank(fields)).then_some(!empty.is_empty())
    }

    pub(super) fn read(
        &self,
        fields: &[Cow<'_, str>],
        notation: &Notation,
    ) -> Result<Draft, ReadError> {
        match self {
            Self::Board(column) => notation.read(field(fields, *column)),
            Self::Cells(columns) => {
                let folded: Vec<_> = columns.iter().map(|&x| fold(field(fields, x))).collect();
                let cells: Vec<&str> = folded.iter().map(AsRef::as_ref).collect();
                Ok(Draft::new(notation.marks(&cells)?, None))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::files) struct Columns {
    pub(super) place: Place,
    pub(super) turn: Option<Turn>,
    /// Where no column gives the side to move, those that have held nothing but sides, by place and name.
    sides: Vec<(usize, Column)>,
    /// The column called `moves`.
    moves: Option<usize>,
}

impl Columns {
    /// Finds the other columns that matter, from the header's `names` and some `rows`.
    pub(in crate::files) fn new(
        place: Place,
        names: &[Cow<'_, str>],
        rows: &[Fields<'_>],
        notation: &Notation,
    ) -> Result<Self, Fault> {
        let width = rows.first().map_or(0, Vec::len);
        let turn = Turn::locate(names, width, notation)?;
        let spare = (0..width).filter(|column| turn.is_none() && !place.columns().contains(column));
        let sides = spare.filter(|&column| rows.iter().all(|row| may_be_side(field(row, column))));
        let called = |column: usize| match field(names, column).trim() {
            "" => Column((column + 1).to_string()),
            name => Column(name.into()),
        };
        let sides = sides.map(|column| (column, called(column))).collect();
        Ok(Self { turn, sides, moves: names.iter().position(|it| name::is(it, "moves")), place })
    }

    pub(in crate::files) fn read(
        &mut self,
        fields: &[Cow<'_, str>],
        notation: &Notation,
    ) -> Result<Draft, Fault> {
        let mut draft = self.place.read(fields, notation)?;
        let turn = self.turn.map_or(Ok(None), |turn| turn.read(fields, notation))?;
        if draft.turn.zip(turn).is_some_and(|(suffix, column)| suffix != column) {
            return Err(ReadError::TwoTurns.into());
        }
        draft.turn = draft.turn.or(turn);
        if draft.turn.is_none() && self.turn.is_none() {
            self.read_spare(fields, &mut draft);
        }
        // Our own reports have a list of objects there, which describe the legal moves.
        let moves = self.moves.map_or("", |column| field(fields, column));
        if !symbol::bare(moves).is_empty() && !moves.starts_with("[{\"move\":") {
            draft.notes.push(Note::Moves);
        }
        Ok(draft)
    }

    /// Takes a side to move that the rest of the row states in words, and notes one that it hints at.
    fn read_spare(&mut self, fields: &[Cow<'_, str>], draft: &mut Draft) {
        let is_spare = |&column: &usize| !self.place.columns().contains(&column);
        let spare =
            Vec::from_iter((0..fields.len()).filter(is_spare).map(|column| field(fields, column)));
        let spare = format!(" {}", spare.join(" "));
        let (words, comment) = split_comment(&spare).unwrap_or((&spare, ""));
        draft.turn = side::within(words);
        draft.notes.extend(note_on_comment(comment));
        if draft.turn.is_none() && side::is_mentioned(words) {
            draft.notes.push(Note::SideWords(quote(words.trim())));
        }
        self.sides.retain(|&(column, _)| may_be_side(field(fields, column)));
        let filled =
            self.sides.iter().find(|(column, _)| !symbol::bare(field(fields, *column)).is_empty());
        draft.notes.extend(
            filled.filter(|_| draft.turn.is_none()).map(|(_, name)| Note::SideColumn(name.clone())),
        );
    }
}

fn may_be_side(text: &str) -> bool {
    let text = symbol::bare(text);
    text.is_empty() || side::named(text).is_some()
}
