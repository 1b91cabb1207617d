//! Compares the names of columns.

use std::borrow::Cow;

use crate::Column;
use crate::files::error::Fault;

/// A name without its case, spaces and punctuation.
pub(super) fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|symbol| symbol.is_alphanumeric()).map(|x| x.to_ascii_lowercase())
}

pub(super) fn is(name: &str, known: &str) -> bool {
    letters(name).eq(known.chars())
}

/// The place of the column that has this name.
pub(super) fn position(column: &Column, names: &[Cow<'_, str>]) -> Option<usize> {
    let exact = names.iter().position(|name| name.trim() == column.0);
    let is_alike = |name: &Cow<'_, str>| {
        letters(name).next().is_some() && letters(name).eq(letters(&column.0))
    };
    exact.or_else(|| names.iter().position(is_alike))
}

/// The place of the column that has this name, or else this number, in a table so wide.
pub(in crate::files) fn find(
    column: &Column,
    names: &[Cow<'_, str>],
    width: usize,
) -> Result<usize, Fault> {
    let numbered = || column.0.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < width);
    position(column, names).or_else(numbered).ok_or_else(|| Fault::NoColumn(column.clone()))
}
