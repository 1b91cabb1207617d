//! Finds the position's columns from their values, where no header names them.

use std::borrow::Cow;

use super::columns::Place;
use super::{name, names};
use crate::Reader;
use crate::files::error::Fault;
use crate::files::fields::{Fields, field};
use crate::files::token::Token;
use crate::text::{Notation, fold};
use crate::{Hint, ReadError};

/// A place's penalty for each row that it cannot read. An impossible position costs 1.
///
/// A place is ruled out when its penalty is this much above the lowest.
const UNREADABLE: usize = 3;
/// More places than this are too many to weigh.
const MAX_PLACES: usize = 512;

/// Some rows of one width, and what is needed to weigh readings of them.
pub(super) struct Sample<'a> {
    pub(super) rows: &'a [Fields<'a>],
    /// The header's names, or none.
    pub(super) names: &'a [Cow<'a, str>],
    pub(super) notation: &'a Notation,
    pub(super) reader: &'a Reader,
}

impl Sample<'_> {
    /// How many rows can be read at `place`.
    pub(super) fn reads(&self, place: &Place) -> usize {
        self.rows.iter().filter(|row| place.read(row, self.notation).is_ok()).count()
    }

    /// Every place that looks like a position, apart from those among the `named` columns.
    pub(super) fn places(&self, named: &[Place]) -> Vec<Place> {
        let turn = self.notation.options.turn_column.as_ref();
        let turn = turn.and_then(|turn| name::find(turn, self.names, self.columns().len()).ok());
        let is_free = |column: &usize| {
            !names::is_label(field(self.names, *column))
                && Some(*column) != turn
                && !named.iter().any(|place| place.columns().contains(column))
        };
        let is_board = |&column: &usize| {
            let shaped =
                self.rows.iter().filter(|row| self.notation.is_board_like(field(row, column)));
            shaped.count() * 2 >= self.rows.len()
        };
        let runs = |kinds: &[Token]| {
            let fits: Vec<bool> =
                self.columns().map(|x| is_free(&x) && self.is_mostly(x, kinds)).collect();
            self.runs(&fits)
        };
        let mut runs = Some(runs(&[Token::Cell, Token::Blank]))
            .filter(|strict| strict.iter().any(|run| !self.is_blank(run.columns())))
            .unwrap_or_else(|| runs(&[Token::Cell, Token::Blank, Token::Number, Token::Typo]));
        let mut places: Vec<Place> =
            self.columns().filter(is_free).filter(is_board).map(Place::Board).collect();
        // Runs of wholly blank columns are a spreadsheet's padding, unless there is nothing else.
        if !places.is_empty() || runs.iter().any(|run| !self.is_blank(run.columns())) {
            runs.retain(|run| !self.is_blank(run.columns()));
        }
        places.append(&mut runs);
        places
    }

    /// The one place that the rows allow.
    pub(super) fn choose(&self, places: &[Place]) -> Result<Place, Fault> {
        // Over three runs means three spare columns that look like cells: probably a bigger board.
        let undecided = match places.iter().filter(|place| matches!(place, Place::Cells(_))).count()
        {
            0..=3 => Fault::WhichColumns,
            _ => self.notation.wrong_size().into(),
        };
        match places {
            [only] => return Ok(only.clone()),
            _ if places.len() > MAX_PLACES => return Err(undecided),
            _ => {}
        }
        let weighed: Vec<(usize, &Place)> = places.iter().map(|x| (self.penalty(x), x)).collect();
        let &(least, best) =
            weighed.iter().min_by_key(|(penalty, _)| penalty).ok_or(Fault::WhichColumns)?;
        if self.reads(best) * 2 <= self.rows.len() {
            // Even the best place fails on half the rows, so report its error, not the choice of place.
            let error = self.rows.iter().find_map(|row| best.read(row, self.notation).err());
            return Err(error.map_or(Fault::WhichColumns, Fault::from));
        }
        let rivals: Vec<&Place> = weighed
            .iter()
            .filter(|(penalty, _)| *penalty < least + UNREADABLE)
            .map(|x| x.1)
            .collect();
        // Where empty cells are written out, a column of blanks beside them is spare.
        let beats = |place: &Place, rival: &Place| {
            let mut extra = rival.columns().iter().filter(|x| !place.columns().contains(x));
            self.agree(place, rival)
                || (extra.all(|&x| self.is_blank(&[x])) && !self.has_blank(place.columns()))
        };
        let mut winners = rivals.iter().filter(|place| rivals.iter().all(|x| beats(place, x)));
        match winners.next() {
            Some(&first)
                if least * 2 <= self.rows.len() && winners.all(|x| self.agree(first, x)) =>
            {
                Ok(first.clone())
            }
            _ => Err(undecided),
        }
    }

    /// Whether most values of `column` are of these kinds.
    pub(super) fn is_mostly(&self, column: usize, kinds: &[Token]) -> bool {
        let fits =
            |row: &&Fields<'_>| kinds.contains(&self.notation.token(&fold(field(row, column))));
        self.rows.iter().filter(fits).count() * 2 > self.rows.len()
    }

    fn columns(&self) -> std::ops::Range<usize> {
        0..self.rows.first().map_or(0, Vec::len)
    }

    /// Each run of adjacent columns that all fit and are as many as the cells.
    fn runs(&self, fits: &[bool]) -> Vec<Place> {
        let cells = self.notation.size.cells();
        let starts = fits.windows(cells).enumerate().filter(|(_, run)| !run.contains(&false));
        let run = |(start, _)| {
            let mut columns: Vec<usize> = (start..start + cells).collect();
            if self.names.get(start..start + cells).is_some_and(names::count_down) {
                columns.reverse();
            }
            Place::Cells(columns)
        };
        starts.map(run).take(MAX_PLACES + 1).collect()
    }

    fn penalty(&self, place: &Place) -> usize {
        let penalty = |row: &Fields<'_>| match place.read(row, self.notation) {
            Err(_) => UNREADABLE,
            Ok(draft) => match self.reader.check(&draft).as_ref().map_err(ReadError::hint) {
                Ok(_) | Err(Some(Hint::Turn(_))) => 0,
                Err(_) => 1,
            },
        };
        self.rows.iter().map(penalty).sum()
    }

    fn is_blank(&self, columns: &[usize]) -> bool {
        self.rows.iter().all(|row| columns.iter().all(|&x| field(row, x).trim().is_empty()))
    }

    fn has_blank(&self, columns: &[usize]) -> bool {
        self.rows.iter().any(|row| columns.iter().any(|&x| field(row, x).trim().is_empty()))
    }

    fn agree(&self, one: &Place, other: &Place) -> bool {
        let marks =
            |place: &Place, row| place.read(row, self.notation).ok().map(|draft| draft.marks);
        self.rows.iter().all(|row| marks(one, row) == marks(other, row))
    }
}
