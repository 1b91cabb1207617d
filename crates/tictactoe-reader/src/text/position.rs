//! One position in any form: sets its annotations and side to move apart, and picks its layout.

use tictactoe_games::{Board, Game, Mark, ParseBoardError};

use super::annotation::{Annotation, note_on_comment};
use super::notation::{Draft, Notation, Reading, first_fit, refuse_accounting};
use super::{fold, labels, list, row, side, symbol};
use crate::{ReadError, quote};

/// The most bytes in one position. The largest board, in NumPy's widest numbers, takes a sixth.
const MAX_BYTES: usize = 64 * 1024;

impl Notation {
    /// Reads one position in any form.
    pub(crate) fn read(&self, text: &str) -> Result<Draft, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(ReadError::TooLong);
        } else if let Some(draft) = self.plain(text) {
            return Ok(draft);
        }
        let unescaped = fold::unescape(text);
        let folded = fold(&unescaped);
        let undivided = self.undivided(&folded);
        let text = row::unquote(undivided.as_deref().unwrap_or(&folded));
        if self.options.codes.is_some() && self.size.columns > 1 {
            refuse_accounting(text)?;
        }
        let draft =
            if text.contains(['\n', ':']) { self.annotated(text) } else { self.suffixed(text) };
        draft.map_err(|error| match error {
            _ if text.trim().is_empty() => ReadError::Blank,
            ReadError::Layout { expected, .. } => {
                let found = count_cells(text).filter(|&found| found != expected.cells());
                ReadError::Layout { expected, found }
            }
            error => error,
        })
    }

    /// The text without the lines that a report draws between small boards or layers, in a game that has them.
    fn undivided(&self, text: &str) -> Option<String> {
        let dividers = self.size.columns / self.variant.block_side()? - 1;
        let lines =
            text.split('\n').filter(|line| line.matches("-+-").count() != dividers).map(|line| {
                let gap = if line.trim_start().starts_with("a b") { "   " } else { " | " };
                if line.matches(gap).count() == dividers {
                    line.replace(gap, " ")
                } else {
                    line.into()
                }
            });
        Some(Vec::from_iter(lines).join("\n"))
    }

    /// Reads the form that we write, such as `X.O/.O./..X`. Large files are mostly of this.
    fn plain(&self, text: &str) -> Option<Draft> {
        let (columns, rows) = (self.size.columns, self.size.rows);
        if self.options.codes.is_some() || text.len() + 1 != (columns + 1) * rows {
            return None;
        }
        let mut marks = Vec::with_capacity(columns * rows);
        for row in text.as_bytes().chunks(columns + 1) {
            for (column, byte) in row.iter().enumerate() {
                match (byte, column == columns) {
                    (b'X', false) => marks.push(Some(Mark::X)),
                    (b'O', false) => marks.push(Some(Mark::O)),
                    (b'.', false) => marks.push(None),
                    (b'/', true) => {}
                    _ => return None,
                }
            }
        }
        Some(Draft::new(marks, None))
    }

    /// Reads a position among comments, code fences and the notes of a report.
    fn annotated(&self, text: &str) -> Result<Draft, ReadError> {
        let (mut lines, mut stated, mut turn) = (Vec::new(), None, None);
        let mut notes = Vec::new();
        for line in text.split('\n') {
            match Annotation::of(line) {
                Some(Annotation::Board(_)) if stated.is_some() => return Err(self.wrong_size()),
                Some(Annotation::Board(board)) => stated = Some(self.suffixed(board)?),
                Some(Annotation::Turn(side)) if turn == Some(side.opponent()) => {
                    return Err(ReadError::TwoTurns);
                }
                Some(Annotation::Turn(side)) => turn = Some(side),
                Some(Annotation::Comment(comment)) => notes.extend(note_on_comment(comment)),
                Some(Annotation::Remark) => {}
                None => lines.push(line),
            }
        }
        if !self.variant.is_numbered() {
            notes.extend(labels::disagreements(&lines, self.size, self.variant.rows()));
        }
        let rest = lines.join("\n");
        let draft = match (self.suffixed(&rest), stated) {
            // Where someone has edited a report's grid, the grid is what they mean.
            (Ok(drawn), Some(stated)) if drawn.marks == stated.marks => stated,
            (Err(_), Some(stated)) if rest.trim().is_empty() => stated,
            (Ok(drawn), Some(_)) => return Ok(Draft { notes, ..drawn }),
            (drawn, _) => drawn?,
        };
        if draft.turn.zip(turn).is_some_and(|(suffix, line)| suffix != line)
            && !text.contains("Board:")
        {
            return Err(ReadError::TwoTurns);
        }
        Ok(Draft { turn: draft.turn.or(turn), notes, ..draft })
    }

    /// Reads cells that may end in `O to move`, or in ` x` or ` o`, which may also be a cell.
    fn suffixed(&self, text: &str) -> Result<Draft, ReadError> {
        match text.contains(" @").then(|| Board::parse(self.variant, text.trim())) {
            // Vanishing and ultimate write there what their marks do not show.
            Some(Ok(board)) => {
                return Ok(Draft {
                    saved: Some(Game::new(board)),
                    ..Draft::new(board.marks(), None)
                });
            }
            Some(Err(ParseBoardError::Impossible(reason))) => {
                return Err(ReadError::Impossible { reason, other_turn: None });
            }
            _ => {}
        }
        let whole = self.cells(text).map(|marks| Draft::new(marks, None));
        if let (Err(_), Some((before, turn))) = (&whole, side::at_end(text)) {
            return Ok(Draft::new(self.cells(before)?, Some(turn)));
        }
        let Some((before, turn)) = split_suffix(text) else { return whole };
        let is_grid = before.contains('\n');
        let is_padded = [", ", "; ", "| ", "\t "].iter().any(|pad| before.contains(pad));
        // The last field of `x, b, o, x` is no suffix, whatever else is wrong with it.
        let is_field = is_padded && !is_grid && before.ends_with(row::SEPARATORS);
        if is_field || (whole.is_ok() && (is_grid || is_padded)) {
            return whole;
        }
        let suffixed = self.cells(before).map(|marks| Draft::new(marks, Some(turn)));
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
                first_fit(self.list(body), plain)
            }
            Some(body) => self.list(body),
            None if text.matches('[').count() != text.matches(']').count() => {
                Err(self.wrong_size())
            }
            None => plain().map_err(|error| self.name_stray_word(text, error)),
        }
    }

    /// Turns a size error into one that quotes a word, if the text has one that is no cell: `hello`.
    fn name_stray_word(&self, text: &str, error: ReadError) -> ReadError {
        let is_foreign = |symbol: char| symbol.is_alphabetic() && symbol::of_char(symbol).is_none();
        let mut words = text.split(|symbol: char| !symbol.is_alphanumeric());
        match words.find(|word| word.len() > 1 && word.contains(is_foreign) && !self.is_cell(word))
        {
            Some(word) if error == self.wrong_size() => ReadError::Symbol { found: quote(word) },
            _ => error,
        }
    }
}

fn split_suffix(text: &str) -> Option<(&str, Mark)> {
    let (before, side) = text.trim_end().rsplit_once(' ')?;
    Some((before, side.parse().ok()?))
}

/// How many cells `text` has, unless a space, a blank or a rule might be one.
fn count_cells(text: &str) -> Option<usize> {
    let is_divider = |x| row::SEPARATORS.contains(&x) || matches!(x, '/' | '\n');
    let parts = text.trim_matches('\n').split(is_divider);
    let words = parts.flat_map(|part| part.strip_prefix(' ').unwrap_or(part).split(' '));
    let is_packed = !text.contains([' ', '|']);
    let cells = |word: &str| match symbol::bare(word) {
        _ if word.is_empty() => None,
        cell if symbol::parse(cell).is_some() => Some(1),
        cells if is_packed => cells.chars().map(|x| symbol::of_char(x).map(|_| 1)).sum(),
        _ => None,
    };
    words
        .map(cells)
        .sum::<Option<usize>>()
        .filter(|_| text.contains(|x| symbol::of_char(x).is_some()))
}
