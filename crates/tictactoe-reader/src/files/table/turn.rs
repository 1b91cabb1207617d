//! The column that gives the side to move.

use std::borrow::Cow;

use tictactoe_games::Mark;

use super::name;
use crate::files::error::Fault;
use crate::files::fields::field;
use crate::text::{Notation, fold, side, symbol};
use crate::{ReadError, quote};

/// What a column's values say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Meaning {
    Side,
    /// The side if it is X or O, for the column may hold something else, such as the next move.
    PerhapsSide,
    /// Whether this side is to move.
    Whether(Mark),
}

/// The names, with the surest first: beside a current player, the next is the one after.
///
/// A bare `player` is not here, since it may be the side that has just moved.
const NAMES: [(Meaning, &[&str]); 6] = [
    (
        Meaning::Side,
        &["turn", "tomove", "toplay", "sidetomove", "playertomove", "whoseturn", "차례"],
    ),
    (Meaning::Side, &["currentplayer", "currentturn", "activeplayer", "nextplayer", "nextturn"]),
    (Meaning::Whether(Mark::X), &["xisnext", "isxnext", "xturn", "isxturn", "xtomove"]),
    (Meaning::Whether(Mark::O), &["oisnext", "isonext", "oturn", "isoturn", "otomove"]),
    (
        Meaning::PerhapsSide,
        &[
            "playerturn",
            "sidetoplay",
            "playertoplay",
            "whomoves",
            "whosemove",
            "nexttomove",
            "colortomove",
            "colourtomove",
        ],
    ),
    (Meaning::PerhapsSide, &["next"]),
];

#[derive(Clone, Copy, Debug)]
pub(in crate::files) struct Turn {
    pub(super) column: usize,
    meaning: Meaning,
}

impl Turn {
    /// The column that was chosen, or else the one whose name says so, in a table so wide.
    pub(super) fn locate(
        header: &[Cow<'_, str>],
        width: usize,
        notation: &Notation,
    ) -> Result<Option<Self>, Fault> {
        let Some(chosen) = &notation.options.turn_column else { return Ok(Self::find(header)) };
        let column = name::find(chosen, header, width)?;
        let named = Self::find(header.get(column..=column).unwrap_or_default());
        let meaning =
            named.map(|turn| turn.meaning).filter(|&meaning| meaning != Meaning::PerhapsSide);
        Ok(Some(Self { column, meaning: meaning.unwrap_or(Meaning::Side) }))
    }

    pub(super) fn find(header: &[Cow<'_, str>]) -> Option<Self> {
        NAMES.iter().find_map(|&(meaning, known)| {
            let column = |known| header.iter().position(|name| name::is(name, known));
            Some(Self { column: known.iter().copied().find_map(column)?, meaning })
        })
    }

    /// Whether a column of this name can hold nothing but the side to move.
    pub(super) fn is_name(name: &str) -> bool {
        Self::find(&[name.into()]).is_some_and(|turn| turn.meaning != Meaning::PerhapsSide)
    }

    /// The side to move in a row. A finished game may leave it empty.
    pub(super) fn read(
        self,
        fields: &[Cow<'_, str>],
        notation: &Notation,
    ) -> Result<Option<Mark>, ReadError> {
        let text = fold(field(fields, self.column));
        let text = symbol::bare(&text);
        let side = match self.meaning {
            Meaning::Side => notation.cell(text).or_else(|| side::named(text).map(Some)),
            Meaning::PerhapsSide => Some(side::named(text)),
            Meaning::Whether(side) => match text.to_ascii_lowercase().as_str() {
                "true" | "yes" | "1" => Some(Some(side)),
                "false" | "no" | "0" => Some(Some(side.opponent())),
                _ => symbol::parse(text),
            },
        };
        side.ok_or_else(|| ReadError::Turn { found: quote(text) })
    }
}
