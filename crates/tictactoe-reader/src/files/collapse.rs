//! One message, and not thousands, for a file in which nothing can be read.

use std::collections::VecDeque;

use super::error::{Fault, FileError};

/// The most errors that are held one by one. Later ones join the last.
const MAX_HELD: usize = 10_000;

/// Holds back a file's first errors for as long as they all have one reason.
pub(super) struct Collapse<I, T> {
    rows: I,
    is_holding: bool,
    released: VecDeque<Result<T, FileError>>,
}

impl<I: Iterator<Item = Result<T, FileError>>, T> Collapse<I, T> {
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
                unlike => return self.released.extend(held.into_iter().map(Err).chain([unlike])),
            }
        }
        let all = held.into_iter().reduce(|mut all, error| {
            all.absorb(&error);
            all
        });
        self.released.push_back(Err(all.unwrap_or(FileError::of_file(Fault::NoPosition))));
    }
}

impl<I: Iterator<Item = Result<T, FileError>>, T> Iterator for Collapse<I, T> {
    type Item = I::Item;

    fn next(&mut self) -> Option<Self::Item> {
        if std::mem::take(&mut self.is_holding) {
            self.hold();
        }
        self.released.pop_front().or_else(|| self.rows.next())
    }
}
