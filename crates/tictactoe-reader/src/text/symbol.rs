//! The characters and words that stand for a cell.

use tictactoe_games::Mark;

const EMPTY_WORDS: [&str; 9] =
    ["", "null", "none", "nil", "undefined", "nan", "na", "blank", "empty"];

/// The cell that a character stands for, if it stands for one.
pub(crate) fn of_char(symbol: char) -> Option<Option<Mark>> {
    match symbol {
        'X' | 'x' | '×' | '✕' | '✖' | '✗' | '✘' | '❌' | '❎' | '╳' | '●' | '⚫' => {
            Some(Some(Mark::X))
        }
        'O' | 'o' | '○' | '◯' | '⭕' | '〇' | '🅾' | 'ㅇ' | '⚪' => Some(Some(Mark::O)),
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
pub(crate) fn parse(text: &str) -> Option<Option<Mark>> {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (Some(only), None) => of_char(only),
        _ => EMPTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(text)).then_some(None),
    }
}

/// A cell without its padding, quotes, emphasis or cursor: `'X'`, `b'X'`, `**X**` or `[X]`.
pub(crate) fn bare(text: &str) -> &str {
    // A lone quote or bracket is kept: stripped, it would read as an empty cell.
    if text.len() == 1 {
        return text.trim_ascii();
    }
    let bytes = text.trim_ascii().strip_prefix("b'").filter(|rest| rest.ends_with('\''));
    let text =
        bytes.unwrap_or(text).trim_matches([' ', '\t', '\n', '"', '\'', '`', '[', ']', '(', ')']);
    match text.as_bytes() {
        [b'*', .., b'*'] => Some(text.trim_matches('*')).filter(|x| !x.is_empty()).unwrap_or(text),
        _ => text,
    }
}

pub(crate) fn is_digit(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9'])
}
