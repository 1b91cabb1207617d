//! What the text of one cell means.

use tictactoe_core::Mark;

use super::{Notation, Reading, row};
use crate::codes::Decimal;
use crate::{ReadError, quote};

const EMPTY_WORDS: [&str; 9] =
    ["", "null", "none", "nil", "undefined", "nan", "na", "blank", "empty"];

/// The cell that a character stands for, if it stands for one.
pub(crate) fn symbol(symbol: char) -> Option<Option<Mark>> {
    match symbol {
        'X' | 'x' | '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '❎' | '╳' => {
            Some(Some(Mark::X))
        }
        'O' | 'o' | '○' | '◯' | '⭕' | '〇' | '🅾' | 'ㅇ' => Some(Some(Mark::O)),
        // Cyrillic and Greek keyboards have twins of the two letters.
        '\u{425}' | '\u{445}' | '\u{3a7}' | '\u{3c7}' => Some(Some(Mark::X)),
        '\u{41e}' | '\u{43e}' | '\u{39f}' | '\u{3bf}' => Some(Some(Mark::O)),
        '.' | '-' | '_' | '+' | 'b' | 'B' | 'e' | 'E' | ' ' => Some(None),
        '·' | '•' | '∙' | '⋅' | '・' | '□' | '▫' | '◻' | '⬜' | '⬛' | '➖' => {
            Some(None)
        }
        _ => None,
    }
}

/// The cell that a symbol or a word such as `None` stands for, if it stands for one.
pub(crate) fn lettered(text: &str) -> Option<Option<Mark>> {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (Some(only), None) => symbol(only),
        _ => EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)).then_some(None),
    }
}

/// A cell without its padding, quotes, emphasis or cursor: `'X'`, `**X**` or `[X]`.
pub(crate) fn bare(text: &str) -> &str {
    // A quote by itself is round nothing, and must not pass for an empty cell.
    if text.len() == 1 {
        return text.trim_ascii();
    }
    let text = text.trim_matches([' ', '\t', '\n', '"', '\'', '`', '[', ']', '(', ')']);
    match text.as_bytes() {
        [b'*', .., b'*'] => Some(text.trim_matches('*')).filter(|x| !x.is_empty()).unwrap_or(text),
        _ => text,
    }
}

/// How many cells `text` has, unless a space, a blank or a rule might be one.
pub(super) fn count(text: &str) -> Option<usize> {
    let is_divider = |x| row::SEPARATORS.contains(&x) || matches!(x, '/' | '\n');
    let parts = text.trim_matches('\n').split(is_divider);
    let words = parts.flat_map(|part| part.strip_prefix(' ').unwrap_or(part).split(' '));
    let is_packed = !text.contains([' ', '|']);
    let cells = |word: &str| match bare(word) {
        _ if word.is_empty() => None,
        cell if lettered(cell).is_some() => Some(1),
        cells if is_packed => cells.chars().map(|x| symbol(x).map(|_| 1)).sum(),
        _ => None,
    };
    words.map(cells).sum::<Option<usize>>().filter(|_| text.contains(|x| symbol(x).is_some()))
}

impl Notation {
    /// The cell that bare `text` stands for, as a code or else as a letter.
    pub(crate) fn cell(&self, text: &str) -> Option<Option<Mark>> {
        self.codes.as_ref().and_then(|codes| codes.cell(text)).or_else(|| lettered(text))
    }

    pub(crate) fn is_cell(&self, text: &str) -> bool {
        self.cell(text).is_some()
    }

    /// Reads a whole board's cells. They are all codes or none is.
    pub(crate) fn marks(&self, cells: &[&str]) -> Reading {
        let Some(codes) = &self.codes else { return uncoded(cells) };
        let coded = |text: &&str| {
            codes.cell(bare(text)).ok_or_else(|| ReadError::NotACode { found: quote(bare(text)) })
        };
        cells.iter().map(coded).collect::<Reading>().or_else(|error| {
            let has_code = cells.iter().any(|text| codes.cell(bare(text)).is_some());
            if has_code { Err(error) } else { uncoded(cells).or(Err(error)) }
        })
    }
}

/// Reads letters, and the two kinds of number that cannot be a data set's codes.
fn uncoded(cells: &[&str]) -> Reading {
    let mut marks = Vec::with_capacity(cells.len());
    let (mut zeros, mut own_numbers, mut other_numbers) = (0, 0, 0);
    for (number, text) in (1_usize..).zip(cells.iter().map(|text| bare(text))) {
        let mut mark = None;
        match lettered(text) {
            Some(letter) => mark = letter,
            None if text == "0" => (mark, zeros) = (Some(Mark::O), zeros + 1),
            None if text.parse() == Ok(number) => own_numbers += 1,
            None if Decimal::parse(text).is_some() => other_numbers += 1,
            None => return Err(ReadError::Symbol { found: quote(text) }),
        }
        marks.push(mark);
    }
    let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    let zero_is_o = || count(Some(Mark::X)) > 0 && count(Some(Mark::O)) == zeros;
    // In `1,2,,,,,,,` the numbers are more likely marks.
    let all_are_numbered = || count(None) == own_numbers;
    if other_numbers > 0 || (zeros > 0 && !zero_is_o()) || (own_numbers > 0 && !all_are_numbered())
    {
        return Err(ReadError::Numbers);
    }
    if count(None) == marks.len() && is_lone_black_stone(cells) {
        return Err(ReadError::Symbol { found: quote("B") });
    }
    Ok(marks)
}

/// One `B` among dots is Black's first stone, not a blank.
fn is_lone_black_stone(cells: &[&str]) -> bool {
    let count = |wanted| cells.iter().filter(|text| bare(text) == wanted).count();
    cells.len() > 1 && count("B") == 1 && count(".") == cells.len() - 1
}

pub(crate) fn is_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9'])
}
