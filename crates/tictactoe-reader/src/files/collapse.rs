//! One message, and not thousands, for a file in which nothing can be read.

use std::collections::VecDeque;

use super::error::FileError;
use super::queue::Item;

/// The most errors that are held one by one. Later ones join the last.
const MAX_HELD: usize = 10_000;

/// Holds back a file's first errors for as long as they all have one reason.
pub(super) struct Collapse<I> {
    rows: I,
    is_holding: bool,
    released: VecDeque<Result<Item, FileError>>,
}

impl<I: Iterator<Item = Result<Item, FileError>>> Collapse<I> {
    pub(super) fn new(rows: I) -> Self {
        Self { rows, is_holding: true, released: VecDeque::new() }
    }

    fn hold(&mut self) {
        let mut held: Vec<FileError> = Vec::new();
        for row in self.rows.by_ref() {
            match row {
                Err(error)
                    if !error.is_urgent() && held.first().is_none_or(|x| x.is_like(&error)) =>
                {
                    match held.get_mut(MAX_HELD) {
                        Some(last) => last.absorb(&error),
                        None => held.push(error),
                    }
                }
                note @ Ok(Item::Note(..)) => self.released.push_back(note),
                unlike => return self.released.extend(held.into_iter().map(Err).chain([unlike])),
            }
        }
        let all = held.into_iter().reduce(|mut all, error| {
            all.absorb(&error);
            all
        });
        self.released.extend(all.map(Err));
    }
}

impl<I: Iterator<Item = Result<Item, FileError>>> Iterator for Collapse<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<Self::Item> {
        if std::mem::take(&mut self.is_holding) {
            self.hold();
        }
        self.released.pop_front().or_else(|| self.rows.next())
    }
}
