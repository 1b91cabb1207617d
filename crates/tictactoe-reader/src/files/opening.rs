//! The top of a file, which is held until it shows how the rest is laid out.

use super::MOST_BYTES;
use super::lines::Line;
use crate::text::row;

/// More lines of prose than this are not a title, but rows that cannot be read.
const MOST_TITLES: usize = 24;
/// How many rows may be needed to tell cells from labels that look like them.
const MOST_ROWS: usize = 200;

#[derive(Default)]
pub(super) struct Opening {
    /// The lines above the first evident row. One may be a header.
    pub(super) titles: Vec<Line>,
    /// The last comment, since NumPy writes its header as one.
    pub(super) comment: Option<Line>,
    /// The first evident row, and the lines after it.
    pub(super) sample: Vec<Line>,
    /// The column names of an ARFF file so far, as a line of CSV.
    attributes: String,
    bytes: usize,
}

impl Opening {
    pub(super) fn push_title(&mut self, line: Line) {
        self.bytes += line.text.len();
        self.titles.push(line);
    }

    pub(super) fn push_row(&mut self, line: Line) {
        self.bytes += line.text.len();
        self.sample.push(line);
    }

    pub(super) fn has_too_many_titles(&self) -> bool {
        self.titles.len() > MOST_TITLES
    }

    pub(super) fn is_full(&self) -> bool {
        self.has_too_many_titles() || self.sample.len() >= MOST_ROWS || self.bytes > MOST_BYTES
    }

    /// Takes `line` if it is part of an ARFF header.
    pub(super) fn take_arff(&mut self, line: &Line) -> bool {
        let mut words = row::words(line.text.trim());
        match words.next().map(str::to_ascii_lowercase).as_deref() {
            Some("@attribute") if self.attributes.len() < MOST_BYTES => {
                let name = words.next().and_then(|name| name.split('{').next()).unwrap_or("");
                self.attributes.extend([",", &row::unquote(name).replace([',', '"'], " ")]);
            }
            Some("@data") => {
                let text = std::mem::take(&mut self.attributes).replacen(',', "", 1);
                self.titles = vec![Line { number: line.number, text }];
            }
            _ => return false,
        }
        true
    }
}
