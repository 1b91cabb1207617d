//! The column that gives the side to move.

use std::borrow::Cow;

use tictactoe_core::Mark;

use super::columns::field;
use super::names;
use crate::text::{Notation, cell, fold};
use crate::{ReadError, quote};

/// What a column's values say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Says {
    Side,
    /// The side if it is X or O, for the column may hold the next move or board instead.
    PerhapsSide,
    /// Whether this side is to move.
    Whether(Mark),
}

/// The names, with the surest first: beside a current player, the next is the one after.
///
/// A bare `player` is not here, since it may be the side that has just moved.
const NAMES: [(Says, &[&str]); 5] = [
    (Says::Side, &["turn", "tomove", "toplay", "sidetomove", "playertomove", "whoseturn", "차례"]),
    (Says::Side, &["currentplayer", "currentturn", "activeplayer", "nextplayer", "nextturn"]),
    (Says::Whether(Mark::X), &["xisnext", "isxnext", "xturn", "isxturn", "xtomove"]),
    (Says::Whether(Mark::O), &["oisnext", "isonext", "oturn", "isoturn", "otomove"]),
    (Says::PerhapsSide, &["next"]),
];

#[derive(Clone, Copy, Debug)]
pub(in crate::files) struct Turn {
    pub(super) column: usize,
    says: Says,
}

impl Turn {
    pub(in crate::files) fn find(header: &[Cow<'_, str>]) -> Option<Self> {
        NAMES.iter().find_map(|&(says, known)| {
            let column = |known| header.iter().position(|name| names::is(name, known));
            Some(Self { column: known.iter().copied().find_map(column)?, says })
        })
    }

    /// Whether a column of this name can hold nothing but the side to move.
    pub(super) fn is_name(name: &str) -> bool {
        Self::find(&[name.into()]).is_some_and(|turn| turn.says != Says::PerhapsSide)
    }

    /// The side to move in a row. A finished game may leave it empty.
    pub(super) fn read(
        self,
        fields: &[Cow<'_, str>],
        notation: &Notation,
    ) -> Result<Option<Mark>, ReadError> {
        let text = fold(field(fields, self.column));
        let text = cell::bare(&text);
        let side = match self.says {
            Says::Side => notation.cell(text),
            Says::PerhapsSide => Some(cell::lettered(text).flatten()),
            Says::Whether(side) => match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "1" => Some(Some(side)),
                "false" | "no" | "0" => Some(Some(side.opponent())),
                _ => cell::lettered(text),
            },
        };
        side.ok_or_else(|| ReadError::Turn { found: quote(text) })
    }
}
