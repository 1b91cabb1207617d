//! Sorts words and fields by how much they look like cells.

use crate::codes::Decimal;
use crate::text::{Notation, row, symbol};

/// One word or field of a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Blank,
    /// A mark, an empty cell or a code.
    Cell,
    Number,
    /// One character that is not a cell.
    Typo,
    /// This many characters that are mostly cells.
    Packed(usize),
    Word,
}

impl Notation {
    pub(super) fn token(&self, text: &str) -> Token {
        let text = symbol::bare(text);
        let length = text.chars().count();
        let is_number = || Decimal::parse(text).is_some();
        match length {
            0 => Token::Blank,
            _ if self.is_cell(text) => Token::Cell,
            _ if is_number() && length != self.size.cells() => Token::Number,
            _ if is_number() && !text.bytes().all(|byte| byte.is_ascii_digit()) => Token::Number,
            1 => Token::Typo,
            _ if is_number() || self.is_packed(text, length) => Token::Packed(length),
            _ => Token::Word,
        }
    }

    fn is_packed(&self, text: &str, length: usize) -> bool {
        let count =
            |wanted: &dyn Fn(&str) -> bool| row::characters(text).filter(|x| wanted(x)).count();
        let marks = count(&|symbol| matches!(self.cell(symbol), Some(Some(_))));
        let cells = count(&|symbol| self.is_cell(symbol) || symbol == "/");
        let digits = count(&|symbol| symbol::is_digit(symbol) && !self.is_cell(symbol));
        let (typos, is_long) = (length - cells - digits, self.is_most_of_a_board(length));
        let may_have_digits =
            is_long && ((digits, typos) == (1, 0) || (marks > 0 && text.contains(['/', '.'])));
        let is_foreign = |symbol: char| symbol.is_lowercase() && symbol::of_char(symbol).is_none();
        if text.contains('/') && text.split('/').all(|x| x.chars().count() == self.size.columns) {
            true
        } else if digits > 0 && !may_have_digits {
            // `X2O` is a row, but `x1`, `box_1` and `2024-01-31` are names.
            marks > 0 && marks + digits == length && (is_long || length == self.size.columns)
        } else if text.contains(is_foreign) && text.matches(char::is_lowercase).count() * 2 > length
        {
            // `box` and `before` are words.
            typos <= usize::from(is_long)
        } else {
            typos * 3 <= length
        }
    }

    pub(super) fn is_most_of_a_board(&self, cells: usize) -> bool {
        cells * 3 >= self.size.cells() * 2
    }
}
