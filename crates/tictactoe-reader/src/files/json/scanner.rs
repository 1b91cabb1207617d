//! Finds the lists and objects in a file, and feeds them their lines.

use super::object;
use super::value::Value;
use crate::files::lines::Line;
use crate::files::queue::Queue;
use crate::text::{Notation, list};

#[derive(Default)]
pub(in crate::files) struct Scanner {
    open: Option<Value>,
    /// A line and how far it has been read. One line may hold too many positions to read at once.
    unread: Option<(Line, usize)>,
}

impl Scanner {
    /// Where in `line` a value starts or goes on, if one does.
    pub(in crate::files) fn claim(
        &mut self,
        line: &Line,
        notation: &Notation,
        queue: &mut Queue,
    ) -> Option<usize> {
        if let Some(value) = self.open.take_if(|value| value.is_cut_off_by(line)) {
            value.abandon(queue);
        }
        if self.open.is_some() { Some(0) } else { value_start(&line.text, notation) }
    }

    /// Takes a line that was claimed, for [`resume`](Self::resume) to read.
    pub(in crate::files) fn push(&mut self, line: Line, start: usize) {
        self.unread = Some((line, start));
    }

    /// Reads up to the next position or the end of the line, and says whether there was a line.
    pub(in crate::files) fn resume(&mut self, notation: &Notation, queue: &mut Queue) -> bool {
        let Some((line, start)) = self.unread.take() else { return false };
        let mut text = &line.text[start..];
        // JSON Lines, by far the most common case, needs no search for the closing brace.
        if self.open.is_none()
            && line.text.starts_with('{')
            && start == 0
            && let draft @ Ok(_) = object::read(text, notation)
        {
            queue.push(line.number, draft);
            return true;
        }
        let mut value = self.open.take().unwrap_or_else(|| Value::new(line.number, text));
        text = value.feed(line.number, text, notation, queue);
        let next = text.trim_start_matches([' ', '\t', ',']);
        if !value.is_closed() {
            self.open = Some(value);
        } else if next.starts_with(['{', '[']) {
            value.close("", notation, queue);
            text = next;
        } else {
            value.close(std::mem::take(&mut text), notation, queue);
        }
        let start = line.text.len() - text.len();
        self.unread = (start < line.text.len()).then_some((line, start));
        true
    }

    pub(in crate::files) fn finish(&mut self, queue: &mut Queue) {
        if let Some(value) = self.open.take() {
            value.abandon(queue);
        }
    }
}

/// Where an object starts, or a list that is more or less than one position or one row of a grid.
fn value_start(text: &str, notation: &Notation) -> Option<usize> {
    if text.trim_start().starts_with('{') {
        return text.find('{');
    }
    let start = text.find('[').filter(|&start| list::start(text) == Some(start))?;
    let is_unbalanced = text.matches('[').count() > text.matches(']').count();
    let is_nested = text.contains('{') || text.contains("[[");
    let has_many = || {
        list::body(text).is_some()
            && notation.read(text).is_err()
            && (is_nested || (!notation.is_grid_line(text) && notation.is_row(text)))
    };
    (is_unbalanced || has_many()).then_some(start)
}
