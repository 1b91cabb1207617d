//! Yixin-Board's `.sav`: the height, the width, the count of moves, and each one's row and column.

use super::Parser;
use super::sheet::{MAX_MOVES, Rules, Sheet};
use crate::quote;
use crate::records::error::RecordError::{Damaged, Value};

/// The number that a line of the header holds. One with a leading zero is a row of cells.
pub(super) fn header_number(line: &str) -> Option<usize> {
    line.trim().parse().ok().filter(|number: &usize| number.to_string() == line.trim())
}

pub(crate) fn is_side(line: &str) -> bool {
    header_number(line).is_some_and(|side| (5..=22).contains(&side))
}

#[derive(Default)]
pub(super) struct Yixin {
    sheet: Option<Sheet>,
    /// Each number so far, with its line.
    numbers: Vec<(u64, u16)>,
}

impl Parser for Yixin {
    fn feed(&mut self, line: u64, text: &str, _: &mut Vec<Sheet>) {
        let sheet = self.sheet.get_or_insert_with(|| Sheet::new(line, Rules::Unstated));
        for word in text.split_whitespace() {
            match word.parse() {
                Ok(_) if self.numbers.len() > 2 * MAX_MOVES => {}
                Ok(number) => self.numbers.push((line, number)),
                Err(_) => sheet.fail(line, Value(quote(word), "a row or a column")),
            }
        }
    }

    fn finish(&mut self) -> Option<Sheet> {
        let mut sheet = self.sheet.take()?;
        match &self.numbers[..] {
            [(_, rows), (_, columns), (_, count), places @ ..]
                if places.len() == 2 * usize::from(*count) =>
            {
                sheet.size = Some((usize::from(*columns), usize::from(*rows)).into());
                for &[(line, row), (_, column)] in places.as_chunks().0 {
                    sheet.play_at(line, [column.into(), row.into()], &format!("{row} {column}"));
                }
            }
            _ => {
                sheet
                    .fail(sheet.first_line(), Damaged("it does not have as many moves as it says"));
            }
        }
        Some(sheet)
    }
}
