//! What a line seems meant to be, even when it is damaged.
//!
//! A title may be passed over in silence and a damaged row may not, so doubt favours the row.

use super::table::split::Splitter;
use crate::ReadError;
use crate::codes::Decimal;
use crate::text::row::{self, SEPARATORS};
use crate::text::{Draft, Notation, cell, is_rule_like, labels};

/// One word or field of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Blank,
    /// A mark, an empty cell or a code.
    Cell,
    Number,
    /// One character that is not a cell.
    Slip,
    /// This many characters that are mostly cells.
    Packed(usize),
    Word,
}

/// Whether `line` has only separators and spaces.
pub(super) fn is_blank(line: &str) -> bool {
    let is_filler = |symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol);
    line.split("\"\"").all(|part| part.chars().all(is_filler))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_gap = |symbol: char| symbol.is_whitespace() || "|;,[]()\"'".contains(symbol);
    line.split(is_gap).filter(|word| !word.is_empty())
}

impl Notation {
    pub(super) fn token(&self, text: &str) -> Token {
        let text = cell::bare(text);
        let length = text.chars().count();
        let is_number = Decimal::parse(text).is_some();
        match length {
            0 => Token::Blank,
            _ if self.is_cell(text) => Token::Cell,
            _ if is_number && length != self.size.cells() => Token::Number,
            _ if is_number && !text.bytes().all(|byte| byte.is_ascii_digit()) => Token::Number,
            1 => Token::Slip,
            _ if is_number || self.is_packed(text, length) => Token::Packed(length),
            _ => Token::Word,
        }
    }

    fn is_packed(&self, text: &str, length: usize) -> bool {
        let count =
            |wanted: &dyn Fn(&str) -> bool| row::characters(text).filter(|x| wanted(x)).count();
        let marks = count(&|symbol| matches!(self.cell(symbol), Some(Some(_))));
        let cells = count(&|symbol| self.is_cell(symbol));
        let (digits, slashes) = (count(&cell::is_digit), count(&|symbol| symbol == "/"));
        let is_long = self.is_most_of_a_board(length);
        if slashes > 0 && text.split('/').all(|row| row.chars().count() == self.size.columns) {
            true
        } else if digits > 0 && !(is_long && marks > 0) {
            // `X2O` is a row, but `x1`, `x_1` and `2024-01-31` are names.
            marks > 0 && marks + digits == length && length == self.size.columns
        } else if !is_long && text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            cells == length
        } else {
            (cells + digits + slashes) * 3 >= length * 2
        }
    }

    fn is_most_of_a_board(&self, cells: usize) -> bool {
        cells * 3 >= self.size.cells() * 2
    }

    /// Whether `line` could be a row, a rule or the labels of a drawn grid.
    pub(super) fn is_grid_line(&self, line: &str) -> bool {
        let columns = self.size.columns;
        let bars = line.matches('|').count();
        if is_blank(line) {
            return bars > 0 && (columns - 1..=columns + 1).contains(&bars);
        }
        let size = |word| match self.token(word) {
            Token::Blank => Some(0),
            Token::Cell | Token::Number | Token::Slip => Some(1),
            Token::Packed(length) => Some(length),
            Token::Word => word.strip_suffix(':')?.parse::<u8>().ok().map(|_label| 1),
        };
        let with_labels = columns + 2;
        let is_row = || {
            !line.contains('/')
                && line.matches(['|', ';', ',']).count() <= with_labels + 1
                && words(line).map(size).sum::<Option<usize>>().is_some_and(|x| x <= with_labels)
                && words(line).any(|word| self.token(word) != Token::Slip)
        };
        is_rule_like(line) || labels::is_heading(line, columns) || is_row()
    }

    /// Reads a position that has a line to itself, and may have a comment after it.
    pub(super) fn read_line(&self, line: &str) -> Result<Draft, ReadError> {
        self.read(line).or_else(|error| {
            match [" #", "\t#", " // "].into_iter().find_map(|sign| line.split_once(sign)) {
                Some((position, _)) => self.read(position),
                None => Err(error),
            }
        })
    }

    /// Whether `text` is a position, or would be with the right codes.
    pub(super) fn is_shaped(&self, text: &str) -> bool {
        use ReadError::{Ambiguous, NotACode, Numbers};
        matches!(self.read(text), Ok(_) | Err(Numbers | NotACode { .. } | Ambiguous))
    }

    /// Whether a field of `line` is a whole position.
    pub(super) fn has_board_field(&self, line: &str) -> bool {
        Splitter::each(line).any(|mut splitter| {
            let fields = splitter.split(line);
            fields.len() > 1 && fields.iter().any(|field| self.read(field).is_ok())
        })
    }

    /// Whether `line` seems to hold a position, and not a title or a header.
    pub(super) fn is_row(&self, line: &str) -> bool {
        let tokens: Vec<Token> = words(line).map(|word| self.token(word)).collect();
        let is_board =
            |token: &Token| matches!(*token, Token::Packed(n) if self.is_most_of_a_board(n));
        let has_cell = tokens.iter().any(|token| matches!(token, Token::Cell | Token::Packed(_)));
        let is_wordless =
            has_cell && !tokens.iter().any(|x| matches!(x, Token::Word | Token::Slip));
        let has_run = |separator| {
            let fields = line.split(separator).map(|field| self.token(field));
            self.has_run_of_cells(&fields.collect::<Vec<_>>())
        };
        is_wordless
            || tokens.iter().any(is_board)
            || self.has_run_of_cells(&tokens)
            || SEPARATORS.into_iter().any(has_run)
            || self.has_board_field(line)
    }

    fn has_run_of_cells(&self, tokens: &[Token]) -> bool {
        tokens.split(|token| matches!(token, Token::Word | Token::Packed(_))).any(|run| {
            let count = |wanted| run.iter().filter(|&&token| token == wanted).count();
            let (cells, numbers) = (count(Token::Cell), count(Token::Number));
            let is_lettered = cells > 0 && cells * 2 >= count(Token::Slip);
            self.is_most_of_a_board(run.len()) && (is_lettered || self.is_most_of_a_board(numbers))
        })
    }

    /// Whether `line` numbers the cells, as `1,2,3,4,5,6,7,8,9,class` does.
    pub(super) fn is_numbering(&self, line: &str) -> bool {
        let numbers: Vec<Option<usize>> = words(line).map(|word| word.parse().ok()).collect();
        let has_run = |step: fn(usize, usize) -> bool| {
            let mut runs = numbers.chunk_by(|a, b| a.zip(*b).is_some_and(|(a, b)| step(a, b)));
            runs.any(|run| run.len() >= self.size.cells().max(4))
        };
        has_run(|a, b| b.checked_sub(a) == Some(1)) || has_run(|a, b| a.checked_sub(b) == Some(1))
    }

    /// Whether `line` has enough names to be the header of a table of cells.
    pub(super) fn could_name_cells(&self, line: &str) -> bool {
        let names = |separator| line.split(separator).filter(|name| !is_blank(name)).count();
        self.is_numbering(line) || SEPARATORS.into_iter().any(|x| names(x) >= self.size.cells())
    }
}
