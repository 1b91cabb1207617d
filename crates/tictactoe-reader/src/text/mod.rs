//! From text to cells. Nothing here knows a rule of any game, only the size of its board.

mod aligned;
pub(crate) mod cell;
mod fold;
mod grid;
pub(crate) mod labels;
mod line;
pub(crate) mod list;
pub(crate) mod note;
pub(crate) mod row;
pub(crate) mod side;

use tictactoe_core::Mark;

pub(crate) use self::fold::fold;
#[cfg(feature = "files")]
pub(crate) use self::grid::is_rule_like;
use self::note::Note;
use crate::{Codes, ReadError, Size, quote};

/// The most bytes in one position. The largest board, in NumPy's widest numbers, takes a sixth.
const LONGEST: usize = 64 * 1024;

/// What each cell holds, in reading order.
pub(crate) type Marks = Vec<Option<Mark>>;

/// One way to read some text, or why that way fails.
type Reading = Result<Marks, ReadError>;

/// A position as it was written, which no rule has checked yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) marks: Marks,
    pub(crate) turn: Option<Mark>,
}

/// All that is needed to tell the cells of a position.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub(crate) size: Size,
    pub(crate) codes: Option<Codes>,
}

impl Notation {
    /// Reads one position in any form.
    pub(crate) fn read(&self, text: &str) -> Result<Draft, ReadError> {
        if text.len() > LONGEST {
            return Err(ReadError::TooLong);
        }
        let unescaped = fold::unescape(text);
        let folded = fold(&unescaped);
        let text = row::unquote(&folded);
        let draft = if text.contains(['\n', ':']) { self.noted(text) } else { self.suffixed(text) };
        draft.map_err(|error| match error {
            _ if text.trim().is_empty() => ReadError::Blank,
            ReadError::Layout { expected, .. } => {
                let found = cell::count(text).filter(|&found| found != expected.cells());
                ReadError::Layout { expected, found }
            }
            error => error,
        })
    }

    /// Reads a position among comments, code fences and the notes of a report.
    fn noted(&self, text: &str) -> Result<Draft, ReadError> {
        let (mut lines, mut stated, mut turn) = (Vec::new(), None, None);
        for line in text.split('\n') {
            match Note::of(line) {
                Some(Note::Board(_)) if stated.is_some() => return Err(self.misfit()),
                Some(Note::Board(board)) => stated = Some(self.suffixed(board)?),
                Some(Note::Turn(side)) if turn == Some(side.opponent()) => {
                    return Err(ReadError::TwoTurns);
                }
                Some(Note::Turn(side)) => turn = Some(side),
                Some(Note::Remark | Note::Comment(_)) => {}
                None => lines.push(line),
            }
        }
        let rest = lines.join("\n");
        let draft = match (self.suffixed(&rest), stated) {
            // Where someone has edited a report's grid, the grid is what they mean.
            (Ok(drawn), Some(stated)) if drawn.marks == stated.marks => stated,
            (Err(_), Some(stated)) if rest.trim().is_empty() => stated,
            (Ok(drawn), Some(_)) => return Ok(drawn),
            (drawn, _) => drawn?,
        };
        Ok(Draft { turn: draft.turn.or(turn), ..draft })
    }

    /// Reads cells that may end in ` x` or ` o`, which is either a cell or the side to move.
    fn suffixed(&self, text: &str) -> Result<Draft, ReadError> {
        let whole = self.cells(text).map(|marks| Draft { marks, turn: None });
        let Some((before, turn)) = split_suffix(text) else { return whole };
        let is_grid = before.contains('\n');
        let is_padded = [", ", "; ", "| ", "\t "].iter().any(|pad| before.contains(pad));
        // The last field of `x, b, o, x` is no suffix, whatever else is wrong with it.
        let is_field = is_padded && !is_grid && before.ends_with(row::SEPARATORS);
        if is_field || (whole.is_ok() && (is_grid || is_padded)) {
            return whole;
        }
        let suffixed = self.cells(before).map(|marks| Draft { marks, turn: Some(turn) });
        match (whole, suffixed) {
            (Ok(_), Ok(_)) => Err(ReadError::Ambiguous),
            (whole @ (Ok(_) | Err(ReadError::Ambiguous)), _) => whole,
            (whole, Err(ReadError::Layout { .. })) => whole,
            (_, suffixed) => suffixed,
        }
    }

    fn cells(&self, text: &str) -> Reading {
        let plain = || if text.contains('\n') { self.grid(text) } else { self.line(text) };
        match list::body(text) {
            // A grid may start and end with a cursor's brackets.
            Some(body) if text.contains('\n') && !text.contains(',') => {
                either(self.list(body), plain)
            }
            Some(body) => self.list(body),
            None if text.matches('[').count() != text.matches(']').count() => Err(self.misfit()),
            None => plain().map_err(|error| self.blame_a_word(text, error)),
        }
    }

    /// `hello` has the wrong number of cells, but that is not what is wrong with it.
    fn blame_a_word(&self, text: &str, error: ReadError) -> ReadError {
        let is_foreign = |symbol: char| symbol.is_alphabetic() && cell::symbol(symbol).is_none();
        let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
        match words.find(|word| word.len() > 1 && word.contains(is_foreign) && !self.is_cell(word))
        {
            Some(word) if error == self.misfit() => ReadError::Symbol { found: quote(word) },
            _ => error,
        }
    }

    pub(crate) fn misfit(&self) -> ReadError {
        ReadError::Layout { expected: self.size, found: None }
    }
}

fn split_suffix(text: &str) -> Option<(&str, Mark)> {
    let (before, side) = text.trim_end().rsplit_once(' ')?;
    Some((before, side.parse().ok()?))
}

/// The first reading that works. Failing both, the first error from text of the right shape.
fn either(first: Reading, second: impl FnOnce() -> Reading) -> Reading {
    match first {
        Ok(_) | Err(ReadError::Ambiguous) => first,
        Err(ReadError::Layout { .. }) => second(),
        Err(error) => second().or(Err(error)),
    }
}
