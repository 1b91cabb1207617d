//! Writes records that read back as the same game.

use std::fmt::Write;
use std::str::FromStr;

use thiserror::Error;
use tictactoe_games::{Board, Game, Mark, Move, Outcome, Rows};

/// A format of game record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordFormat {
    /// The Smart Game Format.
    Sgf,
    /// Gomocup's.
    Psq,
    /// A game on each line.
    Moves,
}

/// A game cannot be written in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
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
        match self {
            Self::Sgf | Self::Psq if has_shifts => Err(WriteError::Shifts),
            Self::Psq | Self::Moves if *start != Board::new(start.variant()) => {
                Err(WriteError::Start)
            }
            _ => Ok(()),
        }
    }

    /// Whether a record would read back if it were added to a file that begins with `head`.
    pub fn can_follow(self, head: &[u8]) -> bool {
        let text = String::from_utf8_lossy(head);
        let format_of = |line| match () {
            () if super::psq::is_header(line) => Some(Self::Psq),
            () if super::sgf::is_start(line) => Some(Self::Sgf),
            () => None,
        };
        let mut lines =
            text.trim_start_matches('\u{feff}').lines().filter(|x| !super::is_filler(x));
        let is_blank = lines.clone().next().is_none();
        !head.contains(&0) && (is_blank || lines.find_map(format_of).unwrap_or(Self::Moves) == self)
    }

    /// The record, with its last line end. SGF also keeps the names of X's and O's `players`.
    ///
    /// # Errors
    /// If the format cannot hold this game.
    pub fn write(self, game: &Game, players: Option<[&str; 2]>) -> Result<String, WriteError> {
        self.accepts(&game.start())?;
        match self {
            Self::Sgf => Ok(sgf(game, players)),
            Self::Psq => Ok(psq(game)),
            Self::Moves => move_list(game),
        }
    }
}

// Writing to a string cannot fail, so those results are dropped.

fn sgf(game: &Game, players: Option<[&str; 2]>) -> String {
    let (variant, start) = (game.variant(), game.start());
    let (name, (columns, rows)) = (variant.to_string(), variant.size());
    let size = if columns == rows { columns.to_string() } else { format!("{columns}:{rows}") };
    let rules = match super::gomocup::number_of(variant) {
        Some(0) => "freestyle",
        Some(1) => "standard",
        _ => name.split(':').next().unwrap_or_default(),
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rules}]");
    for (property, name) in ["PB", "PW"].into_iter().zip(players.into_iter().flatten()) {
        let _ = write!(
            text,
            "{property}[{}]",
            crate::escape(name).replace('\\', "\\\\").replace(']', "\\]")
        );
    }
    let letter = |side| if side == Mark::X { 'B' } else { 'W' };
    let _ = match game.outcome() {
        Some(Outcome::Win(winner)) => write!(text, "RE[{}+]", letter(winner)),
        Some(Outcome::Draw) => write!(text, "RE[0]"),
        None => Ok(()),
    };
    let point = |mv: Move| {
        let (column, row) = mv.column_and_row();
        format!("[{}{}]", char::from(b'a' + column as u8), char::from(b'a' + row as u8))
    };
    if start != Board::new(variant) {
        for side in [Mark::X, Mark::O] {
            let stones = variant.cells().zip(start.marks()).filter(|&(_, mark)| mark == Some(side));
            let points = String::from_iter(stones.map(|(cell, _)| point(cell)));
            if !points.is_empty() {
                let _ = write!(text, "A{}{points}", letter(side));
            }
        }
        let _ = write!(text, "PL[{}]", letter(start.turn()));
    }
    for (side, mv) in [start.turn(), start.turn().opponent()].into_iter().cycle().zip(game.moves())
    {
        let _ = write!(text, ";{}{}", letter(side), point(mv));
    }
    text + ")\n"
}

fn psq(game: &Game) -> String {
    let (columns, rows) = game.variant().size();
    let mut text = format!("Piskvorky {columns}x{rows}, 11:11, 0\r\n");
    for (column, row) in game.moves().into_iter().map(Move::column_and_row) {
        let _ = write!(text, "{},{},0\r\n", column + 1, row + 1);
    }
    text + "-1\r\n"
}

/// Cells have letters even on 3×3, since a line of digits in a file is a position.
fn move_list(game: &Game) -> Result<String, WriteError> {
    let (variant, moves) = (game.variant(), game.moves());
    let (columns, rows) = variant.size();
    let cell = |index: usize| {
        let row =
            if variant.rows() == Rows::Top { index / columns + 1 } else { rows - index / columns };
        format!("{}{row}", char::from(b'a' + (index % columns) as u8))
    };
    let name = |mv: &Move| {
        mv.origin().map(|from| cell(from) + "-").unwrap_or_default() + &cell(mv.target())
    };
    // With spaces, a game that fills the board would look like the header of a table.
    let is_full = game.board().marks().iter().all(Option::is_some);
    let line = Vec::from_iter(moves.iter().map(name)).join(if is_full { "" } else { " " });
    if moves.is_empty() { Err(WriteError::NoMoves) } else { Ok(line + "\n") }
}
