//! Piskvork's format: a header, a `column,row,milliseconds` for each move, then names and codes.

use tictactoe_games::Board;

use super::error::RecordError;
use super::replay::{MAX_MOVES, Outcome, Point, check_game, replay_points};
use crate::{Note, Quoted, Reader, Size, quote};

const HEADER: &str = "piskvor";

pub(super) fn is_header(line: &str) -> bool {
    line.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// Files that were joined hold several games, each after its header.
#[derive(Default)]
pub(super) struct Parser(Option<Record>);

struct Record {
    line: u64,
    size: Result<Size, RecordError>,
    points: Vec<Point>,
    /// The first line that is not a move, and whether it seems to be one, or one comes after it.
    end: Option<(Quoted, bool)>,
}

impl Parser {
    /// Takes a line, and gives the game before it if it begins another.
    pub(super) fn feed(&mut self, line: u64, text: &str, reader: &Reader) -> Option<Outcome> {
        if is_header(text) {
            let before = self.finish(reader);
            let size = size(text).ok_or_else(|| RecordError::Value(quote(text), "a psq header"));
            self.0 = Some(Record { line, size, points: Vec::new(), end: None });
            return before;
        }
        let record = self.0.as_mut().filter(|_| !text.trim().is_empty())?;
        let numbers: Option<Vec<i64>> =
            text.splitn(4, ',').map(|number| number.trim().parse().ok()).collect();
        match (numbers.as_deref(), &mut record.end) {
            (Some(&[column, row] | &[column, row, _]), None)
                if record.points.len() <= MAX_MOVES =>
            {
                let from_zero = |number: i64| (number as usize).wrapping_sub(1);
                record.points.push((line, from_zero(column), from_zero(row)));
            }
            (Some([_, _, _]), Some((_, has_more))) => *has_more = true,
            (_, end) => _ = end.get_or_insert_with(|| (quote(text), is_like_a_move(text))),
        }
        None
    }

    pub(super) fn finish(&mut self, reader: &Reader) -> Option<Outcome> {
        let Record { line, size, points, end } = self.0.take()?;
        let checked =
            size.and_then(|size| check_game(reader, size, None)).map_err(|error| (line, error));
        let mut game = checked
            .and_then(|()| replay_points(line, Board::new(reader.notation.variant), &points));
        if let (Ok(found), Some((text, true))) = (&mut game, end) {
            found.notes.push(Note::MoreMoves(text));
        }
        Some(game)
    }
}

/// What follows the moves is names and codes, none of which has this shape.
fn is_like_a_move(line: &str) -> bool {
    line.matches(',').count() >= 2 && line.split(',').any(|part| part.trim().parse::<u8>().is_ok())
}

/// The `15x15` of `Piskvorky 15x15, 11:11, 0`.
fn size(header: &str) -> Option<Size> {
    let (columns, rows) = header.split([' ', ',']).find_map(|word| word.split_once(['x', 'X']))?;
    Some(Size { columns: columns.parse().ok()?, rows: rows.parse().ok()? })
}
