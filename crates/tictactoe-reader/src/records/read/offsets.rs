//! Gomocup's openings: a game on each line, as `dx,dy` pairs that count from the centre.

use super::sheet::{MAX_MOVES, Rules, Sheet};
use super::{Parser, is_filler};
use crate::records::error::RecordError;
use crate::{Reader, Size, quote};

pub(super) struct Offsets(pub(super) Size);

/// A row of cells as numbers has the same shape, but repeats a pair.
pub(super) fn is_one(line: &str, reader: &Reader) -> bool {
    let notation = &reader.notation;
    let is_near = |offset: &i64| offset.unsigned_abs() <= notation.size.columns as u64 / 2;
    let is_opening = |mut pairs: Vec<[i64; 2]>| {
        pairs.sort_unstable();
        pairs.as_flattened().iter().all(is_near) && pairs.windows(2).all(|two| two[0] != two[1])
    };
    notation.variant.is_five_in_a_row()
        && notation.options.codes.is_none()
        && pairs(line).is_some_and(is_opening)
}

fn pairs(line: &str) -> Option<Vec<[i64; 2]>> {
    let numbers = line.trim().trim_end_matches(',').split(',').take(2 * MAX_MOVES + 4);
    let numbers: Vec<i64> = numbers.map(|it| it.trim().parse().ok()).collect::<Option<_>>()?;
    let (pairs, rest) = numbers.as_chunks();
    rest.is_empty().then(|| pairs.to_vec())
}

impl Parser for Offsets {
    fn feed(&mut self, line: u64, text: &str, games: &mut Vec<Sheet>) {
        if is_filler(text) {
            return;
        }
        let mut sheet = Sheet::new(line, Rules::Any);
        let from_edge = |offset: i64, side| offset.saturating_add(side as i64 / 2);
        match pairs(text) {
            None => sheet.fail(line, RecordError::Value(quote(text), "pairs of offsets")),
            Some(pairs) => pairs.into_iter().for_each(|[x, y]| {
                let place = [from_edge(x, self.0.columns), from_edge(y, self.0.rows)];
                sheet.play_at(line, place, &format!("{x},{y}"));
            }),
        }
        games.push(sheet);
    }
}
