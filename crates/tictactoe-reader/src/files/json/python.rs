//! The literals that Python prints.

/// Rewrites what Python prints and JSON forbids: single quotes, `None`, `NaN` and a last comma.
pub(super) fn to_json(mut text: &str) -> String {
    let mut json = String::with_capacity(text.len());
    while let Some(first) = text.chars().next() {
        let length = match first {
            '"' | '\'' => quotation_length(text, first),
            _ => text.find(|x: char| !x.is_ascii_alphabetic()).unwrap_or(text.len()),
        };
        let token;
        (token, text) = text.split_at(length.max(first.len_utf8()));
        match token {
            "None" | "NaN" | "nan" => json.push_str("null"),
            "True" | "False" => json.push_str(&token.to_ascii_lowercase()),
            "Infinity" | "inf" => json.push_str("1e999"),
            "," if text.trim_start().starts_with(['}', ']']) => {}
            _ => match token.strip_prefix('\'').and_then(|token| token.strip_suffix('\'')) {
                Some(inside) => {
                    json.extend(["\"", &inside.replace("\\'", "'").replace('"', "\\\""), "\""]);
                }
                None => json.push_str(token),
            },
        }
    }
    json
}

/// The bytes of the quotation that `text` starts with, or all of them if it never closes.
pub(super) fn quotation_length(text: &str, quote: char) -> usize {
    let mut is_escaped = true;
    let end = text.find(|symbol| {
        let is_end = symbol == quote && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        is_end
    });
    end.map_or(text.len(), |end| end + 1)
}
