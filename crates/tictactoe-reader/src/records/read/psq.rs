//! Piskvork's format: a header, a `column,row,milliseconds` for each move, then names and codes.

use super::Parser;
use super::sheet::{Rules, Sheet};
use crate::records::error::RecordError;
use crate::records::rules;
use crate::{Note, Quoted, Size, quote};

const HEADER: &str = "piskvor";

pub(in crate::records) fn is_header(line: &str) -> bool {
    line.trim_start().get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

/// Files that were joined hold several games, each after its header.
#[derive(Default)]
pub(super) struct Psq {
    sheet: Option<Sheet>,
    /// The first line that is not a move, and whether it seems to be one, or one comes after it.
    end: Option<(Quoted, bool)>,
    /// The lines between the moves and the code `-1`. Two are the players' names.
    names: Vec<String>,
    has_code: bool,
}

impl Parser for Psq {
    fn feed(&mut self, line: u64, text: &str, games: &mut Vec<Sheet>) {
        if is_header(text) {
            games.extend(self.finish());
            let sheet = self.sheet.insert(Sheet::new(line, Rules::Unstated));
            sheet.size = size(text);
            if sheet.size.is_none() {
                sheet.fail(line, RecordError::Value(quote(text), "a psq header"));
            }
            return;
        }
        let text = text.trim();
        let Some(sheet) = self.sheet.as_mut().filter(|_| !text.is_empty()) else { return };
        let numbers: Option<Vec<i64>> =
            text.splitn(4, ',').map(|it| it.trim().parse().ok()).collect();
        match (numbers.as_deref(), &mut self.end) {
            (Some(&[column, row, ref time @ ..]), None) if time.len() < 2 => {
                sheet.play_at(
                    line,
                    [column, row].map(|it| it.saturating_sub(1)),
                    &format!("{column},{row}"),
                );
                if let [time @ (1..)] = time {
                    sheet.add_value(sheet.at, "MS", time.to_string());
                }
            }
            (Some([_, _, _]), Some((_, has_more))) => *has_more = true,
            (numbers, end) => {
                end.get_or_insert_with(|| (quote(text), is_like_a_move(text)));
                // The number before the rules is not the winner's colour.
                let numbered = text.split_once(',').filter(|it| it.0.parse::<i8>().is_ok());
                match numbered.map(|(_, name)| (name, rules::named(name))) {
                    _ if numbers.is_some() => self.has_code = true,
                    Some((_, Some(rules))) => sheet.rules = Rules::Stated(rules),
                    Some((name, None)) if self.has_code => {
                        sheet.notes = vec![Note::Rules(quote(name))];
                    }
                    _ if !self.has_code && self.names.len() < 3 => self.names.push(text.into()),
                    _ => {}
                }
            }
        }
    }

    fn finish(&mut self) -> Option<Sheet> {
        let Self { sheet, end, names, .. } = std::mem::take(self);
        let mut sheet = sheet?;
        if let Some((text, true)) = end {
            sheet.notes.push(Note::MoreMoves(text));
        } else if names.len() == 2 {
            let known = ["PB", "PW"].into_iter().zip(&names).filter(|(_, name)| *name != "?");
            known.for_each(|(property, name)| sheet.add_text(0, property, name));
        }
        Some(sheet)
    }
}

/// What follows the moves is names and codes, none of which has this shape.
fn is_like_a_move(line: &str) -> bool {
    line.matches(',').count() >= 2 && line.split(',').any(|part| part.trim().parse::<u8>().is_ok())
}

/// The `15x15` of `Piskvorky 15x15, 11:11, 0`.
fn size(header: &str) -> Option<Size> {
    let (columns, rows) = header.split([' ', ',']).find_map(|word| word.split_once(['x', 'X']))?;
    Some(Size { columns: columns.parse().ok()?, rows: rows.parse().ok()? })
}
