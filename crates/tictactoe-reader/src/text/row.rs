//! Cuts one row into a known number of parts.

use super::symbol;

/// What may stand between cells, with the least likely to be padding or a decimal mark first.
pub(crate) const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The cells of all these rows, if each row shows `columns` of them without counting spaces.
pub(super) fn cut<'a>(rows: &[&'a str], columns: usize) -> Option<Vec<&'a str>> {
    let mut cells = Vec::with_capacity(rows.len() * columns);
    for (number, row) in (1..).zip(rows) {
        let word = row.trim_ascii();
        if is_divided(row) {
            let mut separators = SEPARATORS.iter();
            let parts = separators.find_map(|&separator| fields(row, separator, columns))?;
            cells.extend(parts.into_iter().map(|part| without_underline(part, row)));
        } else if let Some(parts) = row.contains('\t').then(|| fields(row, '\t', columns)).flatten()
        {
            cells.extend(parts);
        } else if word.contains([' ', '\t', '[', '(']) || (columns == 1 && !word.is_empty()) {
            cells.extend(words(word));
        } else {
            cells.extend(characters(word));
        }
        if cells.len() != number * columns {
            return None;
        }
    }
    Some(cells)
}

/// The cell in a `part` of a `row` such as `_X_|___|_O_`, which is its own rule.
pub(crate) fn without_underline<'a>(part: &'a str, row: &str) -> &'a str {
    match part.as_bytes() {
        [b'_', .., b'_'] if row.contains('|') => part.trim_matches('_'),
        _ => part,
    }
}

/// Whether `text` has a separator that cannot be padding.
pub(super) fn is_divided(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'|' | b';' | b',' | b'/'))
}

/// Splits `text` in exactly `count`, allowing for a box of bars or a last separator.
pub(super) fn fields(text: &str, separator: char, count: usize) -> Option<Vec<&str>> {
    let is_blank = |field: &&str| field.trim().is_empty();
    let fields: Vec<&str> = text.splitn(count + 3, separator).collect();
    let inner = match fields.as_slice() {
        [_] => return None,
        [first, inner @ .., last]
            if separator == '|' && inner.len() == count && is_blank(first) && is_blank(last) =>
        {
            inner
        }
        [others @ .., last] if is_blank(last) && !others.iter().any(is_blank) => {
            // Where an empty cell is written out, a blank at the end is not one.
            let spells_empty = others.iter().any(|x| symbol::parse(symbol::bare(x)) == Some(None));
            let is_last_separator = others.len() == count || (spells_empty && separator != '|');
            if is_last_separator { others } else { &fields }
        }
        all => all,
    };
    (inner.len() == count).then(|| inner.to_vec())
}

/// The words between spaces and cursor brackets. A word in quotes may hold spaces.
pub(crate) fn words(mut text: &str) -> impl Iterator<Item = &str> {
    const GAPS: [char; 6] = [' ', '\t', '[', ']', '(', ')'];
    std::iter::from_fn(move || {
        text = text.trim_start_matches(GAPS);
        let first = text.chars().next()?;
        let closed = QUOTES.contains(&first).then(|| text[1..].find(first)).flatten();
        let end = closed.map(|inside| inside + 2).or_else(|| text.find(GAPS));
        let word;
        (word, text) = text.split_at(end.unwrap_or(text.len()));
        Some(word)
    })
}

/// Each character, as text.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// What is inside the quotes, if `text` is one quotation, and otherwise all of it.
pub(crate) fn unquote(text: &str) -> &str {
    let trimmed = text.trim_ascii();
    let Some(mark) = trimmed.chars().next().filter(|first| QUOTES.contains(first)) else {
        return text;
    };
    let inside = trimmed.trim_matches(mark);
    let is_code_fence = trimmed.starts_with("```") && inside.contains('\n');
    if trimmed.ends_with(mark) && !inside.contains(mark) && !is_code_fence { inside } else { text }
}
