//! What was passed over, though it could have changed a position.

use thiserror::Error;
use tictactoe_games::{Mark, Rows};

use crate::{Column, Hint, MovesError, Quoted};

/// Something that could have changed a position, and was not used. It is no error.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Note {
    /// A column holds sides, and its name does not say whose turn it is.
    #[error("column {0} holds X or O, and was not taken for the side to move")]
    SideColumn(Column),
    /// A title or caption speaks of a side.
    #[error("{0} may give a side to move, and was not used")]
    SideWords(Quoted),
    /// A comment speaks of a side.
    #[error("{0} may give a side to move, but a comment changes no result")]
    SideInComment(Quoted),
    /// A comment or title would be a good row of the table.
    #[error("{0} fits the table, but was skipped as a comment or title")]
    SkippedRow(Quoted),
    /// There are moves beside a position, outside one of our own saves.
    #[error("the moves were not played: only a save has start, or game with position")]
    Moves,
    /// The text and the options give different sides.
    #[error("the text says that {0} is to move, which overrides the side that was chosen")]
    Overrides(Mark),
    /// A diagram's labels count rows from this edge, and the names of cells from the other.
    #[error("the diagram numbers its rows from the {}, but cells are named from the {}", edges(*.0)[0], edges(*.0)[1])]
    RowLabels(Rows),
    /// A diagram is lettered as a Go board is.
    #[error("the diagram skips the letter i, as a Go board does, but the names of cells skip none")]
    SkipsI,
    /// A record ends on a move that cannot be played.
    #[error("the game was read up to {0}")]
    LastMove(MovesError),
    /// A record has moves after the place where its game was taken to end.
    #[error("the game was read up to {0}, though more moves follow")]
    MoreMoves(Quoted),
    /// A record names rules that are not known.
    #[error("the record's rules, {0}, are not known")]
    Rules(Quoted),
    /// A side passes in a record, which no game here allows.
    #[error("the game was read up to its first pass")]
    Pass,
    /// Neither the record nor the user names its rules.
    #[error("the record states no rules, so {0} was assumed")]
    Assumed(String),
    /// An SGF file is marked as a game of Go.
    #[error("the record is marked as Go, GM[1], and was read as five in a row")]
    Go,
    /// The text is in an older encoding that it does not name.
    #[error("the text is not UTF-8, and was read as {0}: if that is wrong, save it as UTF-8")]
    Encoding(&'static str),
}

const fn edges(rows: Rows) -> [&'static str; 2] {
    match rows {
        Rows::Top => ["top", "bottom"],
        Rows::Bottom => ["bottom", "top"],
    }
}

impl Note {
    /// A name for its kind, for programs.
    pub const fn kind(&self) -> &'static str {
        match self {
            Self::SideColumn(_) => "side-column",
            Self::SideWords(_) => "side-words",
            Self::SideInComment(_) => "side-in-comment",
            Self::SkippedRow(_) => "skipped-row",
            Self::Moves => "moves",
            Self::Overrides(_) => "overrides",
            Self::RowLabels(_) => "row-labels",
            Self::SkipsI => "skips-i",
            Self::LastMove(_) => "last-move",
            Self::MoreMoves(_) => "more-moves",
            Self::Rules(_) => "rules",
            Self::Pass => "pass",
            Self::Assumed(_) => "assumed-rules",
            Self::Go => "go",
            Self::Encoding(_) => "encoding",
        }
    }

    /// The setting that would use it, if there is one.
    pub fn hint(&self) -> Option<Hint> {
        match self {
            Self::SideColumn(_) => Some(Hint::TurnColumn),
            Self::SideWords(_) | Self::SideInComment(_) => Some(Hint::AnyTurn),
            Self::RowLabels(rows) => Some(Hint::Rows(*rows)),
            Self::Assumed(_) => Some(Hint::Rules),
            _ => None,
        }
    }
}
