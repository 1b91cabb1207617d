//! Classifies a line as a row, part of a grid, or a title, even when it is damaged.
//!
//! A title is skipped and a bad row is reported, so a doubtful line is classed as a row.

use std::borrow::Cow;

use super::fields::Splitter;
use super::limits::MAX_COLUMNS;
use super::token::Token;
use crate::text::annotation::{Annotation, note_on_comment};
use crate::text::row::{self, SEPARATORS};
use crate::text::{Draft, Notation, is_rule_like, labels, side};
use crate::{Note, ReadError, quote};

/// The most bytes in a line of a drawn grid.
const MAX_GRID_LINE: usize = 1024;

/// Whether `line` has only separators and spaces.
pub(super) fn is_blank(line: &str) -> bool {
    let is_filler = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol);
    line.chars().all(|symbol| is_filler(symbol) || symbol == '"')
        && line.split("\"\"").all(|part| !part.contains('"'))
}

/// What comes before a comment at the end of `line`, and the comment.
pub(super) fn split_comment(line: &str) -> Option<(&str, &str)> {
    [" #", "\t#", " // "].into_iter().find_map(|sign| line.split_once(sign))
}

/// The note that a comment, title or caption needs, if it speaks of a side and was not used.
pub(super) fn note_on_skipped(line: &str) -> Option<Note> {
    match Annotation::of(line) {
        Some(Annotation::Comment(comment)) => note_on_comment(comment),
        Some(_) => None,
        None => side::is_mentioned(line).then(|| Note::SideWords(quote(line.trim()))),
    }
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || "|;,[]()\"'".contains(symbol);
    line.split(is_gap).filter(|word| !word.is_empty()).take(MAX_COLUMNS)
}

impl Notation {
    /// Whether `line` could be a row, a rule or the labels of a drawn grid.
    pub(super) fn is_grid_line(&self, line: &str) -> bool {
        let columns = self.size.columns;
        if line.len() > MAX_GRID_LINE {
            return false;
        }
        if is_blank(line) {
            let bars = line.matches('|').count();
            return bars > 0 && (columns - 1..=columns + 1).contains(&bars);
        }
        let size = |word| match self.token(row::without_underline(word, line)) {
            Token::Blank => Some(0),
            Token::Cell | Token::Number | Token::Typo => Some(1),
            Token::Packed(length) => Some(length),
            Token::Word => word.strip_suffix(':')?.parse::<u8>().ok().map(|_label| 1),
        };
        let with_labels = columns + 2;
        let is_row = || {
            !line.contains('/')
                && line.matches(SEPARATORS).count() <= with_labels + 1
                && words(line).map(size).sum::<Option<usize>>().is_some_and(|x| x <= with_labels)
                && (line.contains('[') || words(line).any(|word| self.token(word) != Token::Typo))
        };
        is_rule_like(line) || is_row() || labels::is_heading(line, columns)
    }

    /// Reads a position that has a line to itself, and may have a comment after it.
    pub(super) fn read_line(&self, line: &str) -> Result<Draft, ReadError> {
        self.read(line).or_else(|error| {
            let (position, comment) = split_comment(line).ok_or(error)?;
            let mut draft = self.read(position)?;
            draft.notes.extend(note_on_comment(comment));
            Ok(draft)
        })
    }

    /// Whether `text` is a position, or would be with the right codes.
    pub(super) fn is_board_like(&self, text: &str) -> bool {
        use ReadError::{Ambiguous, NotACode, Numbers};
        matches!(self.read(text), Ok(_) | Err(Numbers | NotACode { .. } | Ambiguous))
    }

    /// Whether a field of `line` is a whole position.
    pub(super) fn has_board_field(&self, line: &str) -> bool {
        let is_board =
            |field: &Cow<'_, str>| field.len() >= self.size.cells() && self.read(field).is_ok();
        Splitter::each(line).any(|mut splitter| {
            let fields = splitter.split(line);
            fields.len() > 1 && fields.iter().any(is_board)
        })
    }

    /// Whether `line` seems to hold a position, and not a title or a header.
    pub(super) fn is_row(&self, line: &str) -> bool {
        let tokens: Vec<Token> = words(line).map(|word| self.token(word)).collect();
        let has_cell = tokens.iter().any(|token| matches!(token, Token::Cell | Token::Packed(_)));
        let is_wordless =
            has_cell && !tokens.iter().any(|x| matches!(x, Token::Word | Token::Typo));
        let has_run = |separator| {
            let fields = line.split(separator).take(MAX_COLUMNS).map(|field| self.token(field));
            self.has_run_of_cells(&fields.collect::<Vec<_>>())
        };
        is_wordless
            || self.has_packed_cells(line)
            || self.has_run_of_cells(&tokens)
            || SEPARATORS.into_iter().any(has_run)
            || self.has_board_field(line)
    }

    /// Whether one word, or a word for each row, holds most of a board. One row may be damaged.
    fn has_packed_cells(&self, line: &str) -> bool {
        let packed = |word| if let Token::Packed(length) = self.token(word) { length } else { 0 };
        let lengths: Vec<usize> = words(line).map(packed).collect();
        let mut runs = lengths.windows(self.size.rows.min(lengths.len()).max(1));
        runs.any(|run| self.is_most_of_a_board(run.iter().sum()))
    }

    fn has_run_of_cells(&self, tokens: &[Token]) -> bool {
        tokens.windows(self.size.cells().min(tokens.len()).max(1)).any(|run| {
            let count = |wanted| run.iter().filter(|&&token| token == wanted).count();
            let (cells, numbers) = (count(Token::Cell), count(Token::Number));
            let is_lettered = cells > 0 && cells * 2 >= count(Token::Typo);
            self.is_most_of_a_board(run.len() - count(Token::Word))
                && (is_lettered || self.is_most_of_a_board(numbers))
        })
    }

    /// Whether `line` numbers the cells, as `1,2,3,4,5,6,7,8,9,class` does.
    pub(super) fn is_numbering(&self, line: &str) -> bool {
        let numbers: Vec<Option<usize>> = words(line).map(|word| word.parse().ok()).collect();
        let has_run = |step: fn(usize, usize) -> bool| {
            let mut runs = numbers.chunk_by(|a, b| a.zip(*b).is_some_and(|(a, b)| step(a, b)));
            runs.any(|run| run.len() >= self.size.cells().max(4))
        };
        // The empty board's best moves are 1 to 9 too, but they have the board beside them.
        let is_of_board = |word: &&str| {
            word.parse::<usize>().is_err()
                && matches!(self.token(word), Token::Cell | Token::Packed(_))
        };
        let counts = has_run(|a, b| b.checked_sub(a) == Some(1))
            || has_run(|a, b| a.checked_sub(b) == Some(1));
        counts && !self.is_most_of_a_board(words(line).filter(is_of_board).map(str::len).sum())
    }

    /// Whether `line` has enough names to be the header of a table of cells.
    pub(super) fn could_name_cells(&self, line: &str) -> bool {
        let names = |separator| line.split(separator).filter(|name| !is_blank(name)).count();
        self.is_numbering(line) || SEPARATORS.into_iter().any(|x| names(x) >= self.size.cells())
    }
}
