//! CSV. A report gives each column's name with its value, so the header cannot drift from the rows.
//!
//! No value comes from the input, or holds a comma, a quote or a line end, so none needs quoting.

use std::fmt::{Display, Write};

use super::Report;

pub fn header(report: &impl Report) -> String {
    Row::of(report, Part::Header)
}

pub fn values(report: &impl Report) -> String {
    Row::of(report, Part::Values)
}

pub struct Row {
    text: String,
    part: Part,
    separator: &'static str,
}

#[derive(PartialEq)]
enum Part {
    Header,
    /// The first row has named every column.
    AfterHeader,
    Values,
}

impl Row {
    fn of(report: &impl Report, part: Part) -> String {
        let mut row = Self { text: String::new(), part, separator: "" };
        report.csv(&mut row);
        row.text
    }

    pub fn field(&mut self, name: impl Display, value: impl Display) {
        self.optional(name, Some(value));
    }

    /// A field that is empty for `None`.
    pub fn optional(&mut self, name: impl Display, value: Option<impl Display>) {
        let separator = std::mem::replace(&mut self.separator, ",");
        // Writing to a string cannot fail.
        let _ = match (&self.part, value) {
            (Part::Header, _) => write!(self.text, "{separator}{name}"),
            (Part::AfterHeader, _) => Ok(()),
            (Part::Values, Some(value)) => write!(self.text, "{separator}{value}"),
            (Part::Values, None) => self.text.write_str(separator),
        };
    }

    /// Ends this row, for a report that has several.
    pub fn end(&mut self) {
        self.separator = "\n";
        if self.part == Part::Header {
            self.part = Part::AfterHeader;
        }
    }
}
