//! The Smart Game Format: each game's main line, which takes the first of any variations.
//!
//! It reads a character at a time without recursion, and keeps only the properties that it needs.

use std::collections::VecDeque;

use tictactoe_games::{Board, Mark, Variant};

use super::error::RecordError::{self, Damaged, Value};
use super::replay::{MAX_MOVES, Outcome, Point, check_game, replay_points};
use crate::{Note, Reader, Size, quote};

const MAX_DEPTH: usize = 1000;
/// A value is cut to this. No longer one is of any use.
const MAX_VALUE: usize = 64;

pub(super) fn is_start(line: &str) -> bool {
    let rest = line.trim().strip_prefix('(').map(str::trim_start);
    // A position in round brackets may begin with a separator too.
    rest.is_some_and(|rest| {
        rest.is_empty() || rest == ";" || (rest.starts_with(';') && rest.contains('['))
    })
}

#[derive(Default)]
pub(super) struct Parser {
    /// The round brackets that are open. Between games there are none.
    depth: usize,
    property: String,
    /// Whether `property` has had a value, so that a letter begins another.
    has_value: bool,
    /// The value that is being read, and whether its last character was a backslash.
    value: Option<(String, bool)>,
    /// Whether no property has come since a variation opened, and the line of that bracket.
    opened_at: Option<u64>,
    record: Record,
}

#[derive(Default)]
struct Record {
    line: u64,
    size: Option<Size>,
    rules: Option<Variant>,
    stones: Vec<(Mark, Point)>,
    turn: Option<Mark>,
    points: Vec<Point>,
    /// Whether a variation has closed or a side has passed, so that the main line is over.
    is_complete: bool,
    pass: Option<Note>,
    unknown_rules: Option<Note>,
    /// Whether it declares an encoding in which a backslash may be the second half of a character.
    has_double_bytes: bool,
    fault: Option<(u64, RecordError)>,
}

impl Parser {
    pub(super) fn feed(
        &mut self,
        line: u64,
        text: &str,
        reader: &Reader,
        games: &mut VecDeque<Outcome>,
    ) {
        for (before, symbol) in [' '].into_iter().chain(text.chars()).zip(text.chars()) {
            match (&mut self.value, symbol) {
                (Some(_), '\\') if self.record.has_double_bytes && !before.is_ascii() => {
                    self.record.fail(line, Damaged("its encoding is not read: save it as UTF-8"));
                }
                (Some((_, is_escaped @ false)), '\\') => *is_escaped = true,
                (Some((_, false)), ']') => games.extend(self.end_value(line)),
                (Some((value, is_escaped)), _) => {
                    value.extend((value.len() < MAX_VALUE).then_some(symbol));
                    *is_escaped = false;
                }
                (None, '(') => self.open(line),
                // Text between games is not part of any.
                (None, _) if self.depth == 0 => {}
                (None, ')') => games.extend(self.close(reader)),
                (None, '[') if !self.property.is_empty() => {
                    self.value = Some((String::new(), false));
                }
                (None, ';') => self.property.clear(),
                (None, 'A'..='Z') => {
                    if std::mem::take(&mut self.has_value) || self.property.len() > MAX_VALUE {
                        self.property.clear();
                    }
                    self.property.push(symbol);
                }
                // Old files spell names out, as in `AddBlack`, and only the capitals count.
                (None, _) if symbol.is_ascii_lowercase() || symbol.is_whitespace() => {}
                (None, _) => self.record.fail(
                    line,
                    Value(quote(symbol.encode_utf8(&mut [0; 4])), "part of an SGF game"),
                ),
            }
        }
        // A backslash at the end of a line escapes the line break.
        if let Some((_, is_escaped)) = &mut self.value {
            *is_escaped = false;
        }
    }

    /// The error of a game that has not ended.
    pub(super) fn finish(&mut self) -> Option<Outcome> {
        let record = std::mem::take(&mut self.record);
        let cut_short = (record.line, Damaged("the game is cut short: a bracket is never closed"));
        (std::mem::take(&mut self.depth) > 0).then(|| Err(record.fault.unwrap_or(cut_short)))
    }

    fn open(&mut self, line: u64) {
        self.depth += 1;
        self.property.clear();
        match self.depth {
            1 => (self.record, self.opened_at) = (Record { line, ..Record::default() }, None),
            ..=MAX_DEPTH => self.opened_at = Some(line),
            _ => self.record.fail(line, Damaged("its variations are nested over 1,000 deep")),
        }
    }

    fn close(&mut self, reader: &Reader) -> Option<Outcome> {
        self.depth -= 1;
        self.record.is_complete = true;
        (self.depth == 0).then(|| std::mem::take(&mut self.record).replay(reader))
    }

    /// Takes in a value. If it shows that a new game has begun, gives the error of the last one.
    fn end_value(&mut self, line: u64) -> Option<Outcome> {
        let (value, _) = self.value.take()?;
        let is_root = matches!(self.property.as_str(), "FF" | "GM" | "SZ" | "CA" | "AP");
        let unfinished = self.opened_at.take().filter(|_| is_root).and_then(|first_line| {
            let unfinished = self.finish();
            (self.depth, self.record.line) = (1, first_line);
            unfinished
        });
        self.has_value = true;
        if !self.record.is_complete
            && self.record.fault.is_none()
            && let Err(error) = self.record.set(&self.property, value.trim(), line)
        {
            self.record.fail(line, error);
        }
        unfinished
    }
}

impl Record {
    fn fail(&mut self, line: u64, error: RecordError) {
        self.fault.get_or_insert((line, error));
    }

    fn set(&mut self, property: &str, value: &str, line: u64) -> Result<(), RecordError> {
        let bad = |what| Value(quote(&format!("{property}[{value}]")), what);
        let point = |text: &str| match *text.as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                Ok((line, (column - b'a').into(), (row - b'a').into()))
            }
            _ => Err(bad("a point")),
        };
        let side = if property.ends_with('B') { Mark::X } else { Mark::O };
        match property {
            "GM" if !["1", "4"].contains(&value) => {
                return Err(bad("five in a row, which is GM[4]"));
            }
            "SZ" => {
                let (columns, rows) = value.split_once(':').unwrap_or((value, value));
                let size = columns.parse().ok().zip(rows.parse().ok());
                self.size = Some(size.ok_or_else(|| bad("a size"))?.into());
            }
            "RU" => {
                self.rules = rules(value);
                let is_unknown = self.rules.is_none() && !value.is_empty();
                self.unknown_rules = is_unknown.then(|| Note::Rules(quote(value)));
            }
            "CA" => {
                let name = value.to_ascii_lowercase();
                self.has_double_bytes =
                    ["jis", "932", "gb", "936", "big5", "950"].iter().any(|x| name.contains(x));
            }
            "PL" if self.points.is_empty() => {
                self.turn = Some(if value.eq_ignore_ascii_case("w") { Mark::O } else { Mark::X });
            }
            "AB" | "AW" | "AE" if property == "AE" || !self.points.is_empty() => {
                return Err(Damaged("it adds or removes stones in the middle of the game"));
            }
            "AB" | "AW" => {
                let (first, last) = value.split_once(':').unwrap_or((value, value));
                let ((_, left, top), (_, right, bottom)) = (point(first)?, point(last)?);
                let points = (top..=bottom)
                    .flat_map(|row| (left..=right).map(move |column| (line, column, row)));
                self.stones.extend(points.map(|point| (side, point)));
            }
            "B" | "W"
                if value.is_empty()
                    || (value == "tt" && self.size.is_none_or(|size| size.columns < 20)) =>
            {
                (self.is_complete, self.pass) = (true, Some(Note::Pass));
            }
            "B" | "W" => {
                let first = *self.turn.get_or_insert(side);
                if (side == first) != self.points.len().is_multiple_of(2) {
                    return Err(bad("the next move: it is the other side's turn"));
                }
                self.points.push(point(value)?);
            }
            _ => {}
        }
        let is_too_long = self.points.len() + self.stones.len() > MAX_MOVES;
        if is_too_long { Err(Damaged("it has over 10,000 moves")) } else { Ok(()) }
    }

    fn replay(self, reader: &Reader) -> Outcome {
        let Self { line, size, rules, stones, turn, points, pass, unknown_rules, fault, .. } = self;
        fault.map_or(Ok(()), Err)?;
        let (variant, size) = (reader.notation.variant, size.unwrap_or(reader.notation.size));
        check_game(reader, size, rules).map_err(|error| (line, error))?;
        let mut start = Board::new(variant);
        if !stones.is_empty() || turn == Some(Mark::O) {
            let mut marks = start.marks();
            for (side, (line, column, row)) in stones {
                let cell =
                    variant.cell(column, row).ok_or((line, Damaged("a stone is off the board")))?;
                if marks[cell.target()].replace(side) == Some(side.opponent()) {
                    return Err((line, Damaged("a point has stones of both colours")));
                }
            }
            let turn = turn.or(reader.notation.options.turn);
            start =
                Board::from_marks(variant, &marks, turn).map_err(|error| (line, error.into()))?;
        }
        let mut found = replay_points(line, start, &points)?;
        found.notes.extend(unknown_rules.into_iter().chain(pass));
        Ok(found)
    }
}

/// The game that `RU` names, by one of our names or by Gomocup's name or number.
fn rules(value: &str) -> Option<Variant> {
    let number = match value.to_ascii_lowercase().as_str() {
        "freestyle" | "free" => Some(0),
        "standard" => Some(1),
        other => other.parse().ok(),
    };
    number.map_or_else(|| value.parse().ok(), super::gomocup::game_numbered)
}
