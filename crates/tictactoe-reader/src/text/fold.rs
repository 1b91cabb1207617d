//! Undoes what keyboards, word processors, terminals and string literals do to text.

use std::borrow::Cow;

use crate::quote::is_invisible;

const FULL_WIDTH_OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
const KEYCAP: char = '\u{20e3}';

/// Turns look-alike punctuation into ASCII, and drops colours and whatever has no width.
///
/// Upright box lines become `|`, and the rest of a box becomes `=`. But on a line with no level
/// stroke, as in `├┼●┼┤`, corners and crossings are the points of a diagram, and become `.`.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && byte != b'\r' && byte != b'\x1b') {
        return Cow::Borrowed(text);
    }
    let mut folded = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        fold_line(line, &mut folded);
    }
    Cow::Owned(folded)
}

fn fold_line(line: &str, folded: &mut String) {
    let has_points = !line.contains(['─', '━', '═', '┄', '┈', '╌', '-', '=']);
    let mut symbols = line.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\x1b' if symbols.next_if_eq(&'[').is_some() => {
                symbols.find(char::is_ascii_alphabetic);
            }
            '\r' if symbols.peek() == Some(&'\n') => {}
            '…' => folded.push_str("..."),
            _ if symbol == KEYCAP || is_invisible(symbol) => {}
            '┌'..='╋' | '╒'..='╰' if has_points => folded.push('.'),
            _ => folded.push(plain(symbol)),
        }
    }
}

fn plain(symbol: char) -> char {
    match symbol {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => char::from_u32(symbol as u32 - FULL_WIDTH_OFFSET).unwrap_or(symbol),
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' => ',',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '─'..='╰' => '=',
        _ if !symbol.is_ascii() && symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Reads the escapes of a JSON or Python string, and leaves any other backslash.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    let Some((first, mut rest)) = text.split_once('\\') else { return Cow::Borrowed(text) };
    let mut unescaped = String::from(first);
    loop {
        let (symbol, length) = escaped(rest).unwrap_or(('\\', 0));
        unescaped.push(symbol);
        let Some((between, next)) = rest[length..].split_once('\\') else {
            return Cow::Owned(unescaped + &rest[length..]);
        };
        unescaped.push_str(between);
        rest = next;
    }
}

/// What the text after a backslash stands for, and how many bytes say so.
fn escaped(text: &str) -> Option<(char, usize)> {
    Some(match text.chars().next()? {
        'n' => ('\n', 1),
        'r' => ('\r', 1),
        't' => ('\t', 1),
        '/' => ('/', 1),
        'u' => (char::from_u32(u32::from_str_radix(text.get(1..5)?, 16).ok()?)?, 5),
        _ => return None,
    })
}
