//! Cuts a record into fields.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};

use super::limits::MAX_COLUMNS;
use crate::text::row::{self, SEPARATORS};

/// A row's fields.
pub(super) type Fields<'a> = Vec<Cow<'a, str>>;

/// The field in `column`, which is empty if the row is too short.
pub(super) fn field<'a>(fields: &'a [Cow<'_, str>], column: usize) -> &'a str {
    fields.get(column).map_or("", AsRef::as_ref)
}

pub(super) struct Splitter {
    separator: char,
    /// Built at the first quote, since most files have none.
    csv: Option<csv_core::Reader>,
}

impl Splitter {
    pub(super) fn new(separator: char) -> Self {
        Self { separator, csv: None }
    }

    /// A splitter for each separator that `text` has, and last for runs of spaces.
    pub(super) fn each(text: &str) -> impl Iterator<Item = Self> {
        let separators = SEPARATORS.into_iter().chain(['│', ' ']);
        separators.filter(|&separator| text.contains(separator)).map(Self::new)
    }

    pub(super) fn is_spaces(&self) -> bool {
        self.separator == ' '
    }

    pub(super) fn split<'a>(&mut self, record: &'a str) -> Vec<Cow<'a, str>> {
        if self.is_spaces() {
            row::words(record).take(MAX_COLUMNS).map(Cow::Borrowed).collect()
        } else if self.separator.is_ascii() && record.contains('"') {
            self.split_quoted(record)
        } else if self.separator == '│' {
            // Polars draws the inner lines of its box dashed.
            record.split(['│', '┆']).take(MAX_COLUMNS).map(Cow::Borrowed).collect()
        } else {
            record.split(self.separator).take(MAX_COLUMNS).map(Cow::Borrowed).collect()
        }
    }

    fn split_quoted<'a>(&mut self, record: &str) -> Vec<Cow<'a, str>> {
        let separator = self.separator;
        let csv = self.csv.get_or_insert_with(|| {
            ReaderBuilder::new()
                .delimiter(separator as u8)
                .terminator(Terminator::Any(b'\r'))
                .build()
        });
        csv.reset();
        // CSV sees a quote only straight after the separator, where people put a space.
        let record = match record.contains(" \"") {
            true => Cow::Owned(close_up(record, separator)),
            false => Cow::Borrowed(record),
        };
        let (mut input, mut output) = (record.as_bytes(), vec![0; record.len() + 1]);
        let (mut fields, mut length) = (Vec::new(), 0);
        loop {
            let (result, read, written) = csv.read_field(input, &mut output[length..]);
            (input, length) = (&input[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } if fields.len() < MAX_COLUMNS => {
                    fields.push(String::from_utf8_lossy(&output[..length]).into_owned().into());
                    length = 0;
                }
                _ => return fields,
            }
        }
    }
}

/// Drops the spaces between a separator and an opening quote.
fn close_up(record: &str, separator: char) -> String {
    let close = |(index, piece): (usize, &'_ str)| {
        let before = piece.strip_suffix('"').map(|before| before.trim_end_matches(' '));
        match before {
            Some(before)
                if index % 2 == 0 && (before.is_empty() || before.ends_with(separator)) =>
            {
                format!("{before}\"")
            }
            _ => piece.to_owned(),
        }
    };
    record.split_inclusive('"').enumerate().map(close).collect()
}
