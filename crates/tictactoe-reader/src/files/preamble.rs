//! The top of a file, which is held until it shows how the rest is laid out.

use super::lines::Line;
use crate::text::annotation::Annotation;
use crate::text::{Notation, fold, is_rule_like};

/// More lines of prose than this are not a title, but rows that cannot be read.
const MAX_TITLES: usize = 24;
/// How many rows may be needed to tell cells from labels that look like them.
const MAX_ROWS: usize = 200;
/// The most text that is held. Cut into fields, it takes many times this.
const MAX_BYTES: usize = 128 * 1024;

#[derive(Default)]
pub(super) struct Preamble {
    /// The lines above the first evident row. One may be a header.
    pub(super) titles: Vec<Line>,
    /// The last comment, since NumPy writes its header as one.
    pub(super) comment: Option<Line>,
    /// The first evident row, and the lines after it.
    pub(super) sample: Vec<Line>,
    /// The first comments, whole.
    pub(super) comments: Vec<Line>,
    bytes: usize,
}

impl Preamble {
    /// Takes a line for a title, a header or the first row.
    pub(super) fn push(&mut self, line: Line, notation: &Notation) {
        let text = fold(&line.text);
        let is_row = match notation.is_numbering(&text) {
            true => self.titles.iter().any(|title| notation.could_name_cells(&title.text)),
            false => notation.read_line(&text).is_ok() || notation.is_row(&text),
        };
        self.bytes += line.text.len();
        if is_row || self.is_full() { &mut self.sample } else { &mut self.titles }.push(line);
    }

    pub(super) fn push_row(&mut self, line: Line) {
        self.bytes += line.text.len();
        self.sample.push(line);
    }

    pub(super) fn has_too_many_titles(&self) -> bool {
        self.titles.len() > MAX_TITLES
    }

    /// The first row often settles the layout. If not, it takes all the rows that can be held.
    pub(super) fn should_sniff(&self) -> bool {
        self.sample.len() == 1 || (!self.sample.is_empty() && self.is_full())
    }

    pub(super) fn is_full(&self) -> bool {
        self.has_too_many_titles() || self.sample.len() >= MAX_ROWS || self.bytes > MAX_BYTES
    }

    /// Takes `line` if it is a comment, or belongs to a header of pandas or Markdown.
    pub(super) fn take_decoration(&mut self, line: &Line) -> bool {
        if let Some(Annotation::Comment(text)) = Annotation::of(&line.text) {
            self.comment = Some(Line { number: line.number, text: text.to_owned() });
            if self.comments.len() < MAX_ROWS && text.len() < MAX_BYTES / MAX_TITLES {
                self.comments.push(line.clone());
            }
            return true;
        }
        // This is what pandas calls a lone column that was given no name.
        if self.titles.is_empty() && matches!(line.text.as_str(), "0" | ",0" | ";0" | "\t0") {
            return true;
        }
        let is_header = |title: &Line| title.number + 1 == line.number && title.text.contains('|');
        is_rule_like(&line.text) && self.titles.last().is_some_and(is_header)
    }
}
