//! Takes the position and the side to move out of a row's fields.

use std::borrow::Cow;

use super::turn::Turn;
use crate::ReadError;
use crate::files::error::Fault;
use crate::files::fields::field;
use crate::text::{Draft, Notation, fold, symbol};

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
                Ok(Draft { marks: notation.marks(&cells)?, turn: None })
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(in crate::files) struct Columns {
    pub(in crate::files) place: Place,
    pub(in crate::files) turn: Option<Turn>,
}

impl Columns {
    pub(in crate::files) fn read(
        &self,
        fields: &[Cow<'_, str>],
        notation: &Notation,
    ) -> Result<Draft, Fault> {
        let draft = self.place.read(fields, notation)?;
        let turn = self.turn.map_or(Ok(None), |turn| turn.read(fields, notation))?;
        match (draft.turn, turn) {
            (Some(suffix), Some(column)) if suffix != column => Err(ReadError::TwoTurns.into()),
            (suffix, column) => Ok(Draft { turn: suffix.or(column), ..draft }),
        }
    }
}
