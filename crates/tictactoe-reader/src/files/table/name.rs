//! Compares the names of columns.

/// A name without its case, spaces and punctuation.
pub(super) fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).map(|x| x.to_ascii_lowercase())
}

pub(super) fn is(name: &str, known: &str) -> bool {
    letters(name).eq(known.chars())
}
