//! Input text made safe to show in a message.

use std::fmt;

/// The most characters that a message repeats.
const LONGEST: usize = 40;

/// Input text, shortened and escaped. `Display` puts it in double quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quoted(String);

impl Quoted {
    /// The text without its quotes.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// Shortens and escapes `text`.
///
/// ```
/// assert_eq!(tictactoe_reader::quote("\x1b[2J").to_string(), r#""\u{1b}[2J""#);
/// ```
pub fn quote(text: &str) -> Quoted {
    Quoted(excerpt(text, LONGEST))
}

/// Escapes the first `longest` characters of `text`, and shows whether more followed.
pub fn excerpt(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => escape(&text[..cut]) + "…",
        None => escape(text),
    }
}

/// Escapes whatever could steer a terminal or hide, and keeps the rest whole: for a file's name.
pub fn escape(text: &str) -> String {
    let mut safe = String::new();
    for symbol in text.chars() {
        if symbol.is_control() || is_invisible(symbol) || matches!(symbol, '\u{2028}'..='\u{2029}')
        {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Soft hyphens, zero-width spaces, direction marks, variation selectors and byte-order marks.
pub(crate) const fn is_invisible(symbol: char) -> bool {
    matches!(symbol,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0000}'..='\u{e007f}')
}
