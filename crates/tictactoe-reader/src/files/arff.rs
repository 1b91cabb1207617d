//! Weka's ARFF, rewritten as CSV with a header.

use super::limits::MAX_COLUMNS;
use super::lines::Line;

#[derive(Default)]
pub(super) struct Arff {
    names: Vec<String>,
    /// What a sparse row leaves out: each attribute's first nominal value, or 0.
    defaults: Vec<String>,
    is_in_data: bool,
}

impl Arff {
    /// The line as CSV, or `None` if it declares something. A line of any other file stays as it
    /// is, and so does every line unless the file `may_begin` here.
    pub(super) fn rewrite(&mut self, line: Line, may_begin: bool) -> Option<Line> {
        if !self.is_in_data && !may_begin {
            return Some(line);
        }
        let text = line.text.trim();
        let fields = match text.split_whitespace().next().filter(|word| word.starts_with('@')) {
            _ if self.is_in_data && !text.is_empty() && !text.starts_with('%') => self.row(text),
            Some(word) if may_begin && word.eq_ignore_ascii_case("@attribute") => {
                self.declare(text[word.len()..].trim());
                return None;
            }
            Some(word) if may_begin && word.eq_ignore_ascii_case("@data") => {
                self.is_in_data = true;
                self.names.clone()
            }
            _ => return Some(line),
        };
        let quoted = fields.iter().map(|field| format!("\"{}\"", field.replace('"', "\"\"")));
        Some(Line { number: line.number, text: Vec::from_iter(quoted).join(",") })
    }

    fn declare(&mut self, attribute: &str) {
        if self.names.len() < MAX_COLUMNS && attribute.len() < 1024 {
            let (name, values) = attribute.split_once('{').unwrap_or((attribute, "0"));
            self.names.extend(split(name, &[' ', '\t']).into_iter().next());
            self.defaults.extend(split(values, &[',', '}']).into_iter().next());
        }
    }

    fn row(&self, text: &str) -> Vec<String> {
        let Some(sparse) = text.strip_prefix('{') else { return split(text, &[',', '\t']) };
        let mut fields = self.defaults.clone();
        for pair in split(sparse, &[',', '}']).iter().filter(|pair| !pair.is_empty()) {
            let (index, value) = pair.split_once(' ').unwrap_or((pair, ""));
            match index.parse().ok().and_then(|index: usize| fields.get_mut(index)) {
                Some(field) => *field = value.trim().into(),
                // The row is then of the wrong width, and is refused.
                None => return vec![text.into()],
            }
        }
        fields
    }
}

/// The fields between `separators`, without their quotes or a closing `%` comment.
fn split(text: &str, separators: &[char]) -> Vec<String> {
    let (mut fields, mut field, mut quote) = (Vec::new(), String::new(), None);
    // Spaces are held back until more follows them outside quotes.
    let mut spaces = 0;
    let mut symbols = text.chars();
    while let Some(symbol) = symbols.next().filter(|_| fields.len() < MAX_COLUMNS) {
        match (quote, symbol) {
            (Some(_), '\\') => field.extend(symbols.next()),
            (Some(open), _) if symbol == open => quote = None,
            (Some(_), _) => field.push(symbol),
            (None, '%') => break,
            (None, _) if separators.contains(&symbol) => fields.push(std::mem::take(&mut field)),
            (None, ' ') => {}
            (None, _) => {
                field.extend(std::iter::repeat_n(' ', if field.is_empty() { 0 } else { spaces }));
                quote = matches!(symbol, '\'' | '"').then_some(symbol);
                field.extend(quote.is_none().then_some(symbol));
            }
        }
        spaces = if symbol == ' ' && quote.is_none() { spaces + 1 } else { 0 };
    }
    fields.push(field);
    fields
}
