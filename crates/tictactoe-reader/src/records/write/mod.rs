//! Writing records that read back as the same game.

mod lists;
mod sgf;

use std::str::FromStr;

use thiserror::Error;
use tictactoe_games::{Board, Variant};

use super::{Ending, Record};

/// A format in which a record can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordFormat {
    /// The Smart Game Format, which holds everything.
    Sgf,
    /// Gomocup's.
    Psq,
    /// A game on each line.
    Moves,
}

/// A game cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum WriteError {
    /// Some text names no format.
    #[error("expected one of sgf, psq, moves")]
    Format,
    /// It does not begin on the empty board with X to move.
    #[error("only SGF can hold a game that begins at a position, or with O")]
    Start,
    /// Its stones move.
    #[error("only a list of moves can hold a game whose stones move")]
    Shifts,
    /// An empty line would not read back.
    #[error("a list of moves cannot hold a game that has none")]
    NoMoves,
    /// It begins at a position of vanishing or ultimate, whose marks do not tell all.
    #[error("no record can begin at a position of this game: give its moves from the empty board")]
    BeyondMarks,
}

impl FromStr for RecordFormat {
    type Err = WriteError;

    fn from_str(name: &str) -> Result<Self, WriteError> {
        let formats = [("sgf", Self::Sgf), ("psq", Self::Psq), ("moves", Self::Moves)];
        let named = formats.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        named.map(|(_, format)| format).ok_or(WriteError::Format)
    }
}

impl RecordFormat {
    /// Whether games that begin at `start` can be written in it.
    ///
    /// # Errors
    /// If they cannot.
    pub fn accepts(self, start: &Board) -> Result<(), WriteError> {
        let has_shifts = start.variant().all_moves().any(|mv| mv.origin().is_some());
        let by_marks = Board::from_marks(start.variant(), &start.marks(), Some(start.turn()));
        match self {
            _ if by_marks.is_err() => Err(WriteError::BeyondMarks),
            Self::Sgf | Self::Psq if has_shifts => Err(WriteError::Shifts),
            Self::Psq | Self::Moves if *start != Board::new(start.variant()) => {
                Err(WriteError::Start)
            }
            _ => Ok(()),
        }
    }
}

impl Record {
    /// The text of the record, with its last line end. [`left_out`](Self::left_out) says what it lacks.
    ///
    /// # Errors
    /// If the format cannot hold this game.
    pub fn write(&self, format: RecordFormat) -> Result<String, WriteError> {
        self.write_for(format, Variant::default())
    }

    /// As [`write`](Self::write), for a reader that takes a bare list of moves to be a game of `known`.
    #[doc(hidden)]
    pub fn write_for(&self, format: RecordFormat, known: Variant) -> Result<String, WriteError> {
        format.accepts(&self.start)?;
        match format {
            RecordFormat::Sgf => Ok(sgf::write(self)),
            RecordFormat::Psq => Ok(lists::psq(self)),
            RecordFormat::Moves => lists::move_list(self, known),
        }
    }

    /// What this record has that `format` cannot hold, in English, such as `"comments"`.
    pub fn left_out(&self, format: RecordFormat) -> Vec<&'static str> {
        if format == RecordFormat::Sgf {
            return Vec::new();
        }
        let is_psq = format == RecordFormat::Psq;
        let kind = |name: &str| match name {
            "PB" | "PW" if is_psq && lists::psq_names(self).is_some() => None,
            "MS" if is_psq => None,
            "RE" | "PL" | "AP" => None,
            _ if sgf::HEAD.contains(&name) => None,
            "PB" | "PW" => Some("players"),
            "DT" => Some("date"),
            "C" => Some("comments"),
            "MS" => Some("times"),
            _ => Some("other properties"),
        };
        let mut kinds = Vec::new();
        for name in self.nodes.iter().flat_map(|node| &node.properties).filter_map(|it| kind(&it.0))
        {
            kinds.extend((!kinds.contains(&name)).then_some(name));
        }
        kinds.extend(self.result().and_then(|result| match result.ending {
            Ending::Board | Ending::ForbiddenMove => None,
            _ if is_psq => Some("result"),
            Ending::Unstated => None,
            _ => Some("the cause of the result"),
        }));
        let plays = self.main_line().into_iter().filter(|&node| self.nodes[node].play.is_some());
        kinds.extend((plays.count() > lists::moves(self).len()).then_some("later moves"));
        kinds.extend(self.nodes.iter().any(|node| node.children.len() > 1).then_some("variations"));
        kinds
    }
}
