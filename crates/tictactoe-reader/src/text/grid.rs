//! A position on several lines, with or without rules, a box and labels.

use super::aligned::Margins;
use super::notation::{Notation, Reading, first_fit};
use super::{labels, row};

/// Whether `line` could be a rule. `---` could also be three empty cells.
pub(crate) fn is_rule_like(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'-' | b'=' | b'_' | b'+' | b'|' | b':' | b' ' | b'\t'))
        && line.contains(['-', '=', '_'])
}

fn is_blank_row(line: &str) -> bool {
    line.trim_matches([' ', '\t', '|']).is_empty()
}

impl Notation {
    pub(super) fn grid(&self, text: &str) -> Reading {
        let all: Vec<&str> = text.trim_matches('\n').split('\n').collect();
        let filled: Vec<&str> = all.iter().copied().filter(|x| !x.trim().is_empty()).collect();
        let reading = match filled[..] {
            [only] => self.line(row::unquote(only)),
            _ => self.with_heading(&filled),
        };
        // Lines of spaces count as rows of empty cells only if the grid fails without them.
        first_fit(reading, || {
            if all == filled { Err(self.wrong_size()) } else { self.with_heading(&all) }
        })
    }

    /// `1 2 3` is either the first row or the labels over it, and the number of rows tells which.
    fn with_heading(&self, lines: &[&str]) -> Reading {
        let is_heading = |line: &&str| labels::is_heading(line, self.size.columns);
        let mut reading = self.ruled(lines, None);
        if reading.is_ok() {
            return reading;
        }
        let top = lines.iter().position(|line| !self.is_rule(line));
        let top = top.filter(|&top| is_heading(&lines[top]));
        let bottom = lines.len().checked_sub(1).filter(|&bottom| is_heading(&lines[bottom]));
        for (top, bottom) in [(top, None), (None, bottom), (top, bottom)] {
            let body = top.map_or(0, |top| top + 1)..bottom.unwrap_or(lines.len());
            if let (Some(heading), Some(body)) = (top.or(bottom), lines.get(body)) {
                reading = first_fit(reading, || self.ruled(body, Some(lines[heading])));
            }
        }
        reading
    }

    fn ruled(&self, lines: &[&str], heading: Option<&str>) -> Reading {
        let rows = self.find_rows(lines).ok_or(self.wrong_size())?;
        let under = heading.and_then(labels::spacing).map(Margins::Under);
        let labelled = labels::blank_out(&rows).ok_or(self.wrong_size()).and_then(|rows| {
            let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
            let margins = under.unwrap_or(Margins::Kept);
            first_fit(self.framed(&rows, margins), || {
                // A separator may stand between each label and its row.
                let rest =
                    rows.iter().map(|x| x.trim_start_matches(' ').strip_prefix(row::SEPARATORS));
                self.parts(rest.collect())
            })
        });
        first_fit(labelled, || self.framed(&rows, under.unwrap_or(Margins::Trimmed)))
    }

    /// The lines that hold cells, if there is one for each row of the board.
    fn find_rows<'a>(&self, lines: &[&'a str]) -> Option<Vec<&'a str>> {
        let fits = |rows: &Vec<&str>| rows.len() == self.size.rows;
        let unruled = |lines: &[&'a str]| {
            Some(lines.iter().copied().filter(|line| !self.is_rule(line)).collect()).filter(fits)
        };
        // A tall grid has lines of bare bars above and below each row.
        let banded = || {
            let bands = lines.split(|line| is_rule_like(line)).filter(|band| !band.is_empty());
            let rows = bands.map(|band| {
                let mut filled = band.iter().copied().filter(|line| !is_blank_row(line));
                let row = filled.next().unwrap_or(band[0]);
                filled.next().is_none().then_some(row)
            });
            rows.collect::<Option<_>>().filter(fits)
        };
        // Markdown needs a header, which a board leaves blank.
        let markdown = || match lines {
            [header, rule, rest @ ..] if is_blank_row(header) && is_rule_like(rule) => {
                unruled(rest)
            }
            _ => None,
        };
        unruled(lines).or_else(banded).or_else(markdown)
    }

    /// Whether `line` is a rule, and cannot be a row of empty cells.
    fn is_rule(&self, line: &str) -> bool {
        let is_row = || {
            let cells = row::cut(&[line], self.size.columns);
            cells.is_some_and(|cells| self.marks(&cells).is_ok())
        };
        is_rule_like(line) && (line.as_bytes().windows(3).any(|x| x == b"-+-") || !is_row())
    }

    /// Reads rows that may have a bar at each end and none between the cells: `| X . O |`.
    fn framed(&self, rows: &[&str], margins: Margins) -> Reading {
        let columns = self.size.columns;
        let inside: Option<Vec<&str>> = rows.iter().map(|row| unframe(row)).collect();
        // On three columns, `|X|` is not a frame but a row whose outer cells are blank.
        let is_wide = |row: &&str| row.len() > 4 || row.trim().chars().count() > 1;
        match inside {
            Some(inside) if columns != 3 || inside.iter().any(is_wide) => {
                self.rows(&inside, columns, Margins::Centred)
            }
            _ => self.rows(rows, columns, margins),
        }
    }
}

fn unframe(row: &str) -> Option<&str> {
    row.trim().strip_prefix('|')?.strip_suffix('|').filter(|inside| !inside.contains('|'))
}
