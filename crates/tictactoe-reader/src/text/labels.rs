//! The letters and numbers along the edges of a drawn grid.

use tictactoe_games::Rows;

use super::aligned::Spacing;
use crate::{Note, Size};

/// The words of `line`: its runs of letters and digits.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|symbol: char| !symbol.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether `labels` count up from `a`, 0 or 1, or down to it. Go boards leave out `i`.
fn is_sequence(labels: &[&str]) -> bool {
    let counts = |is_at: &dyn Fn(usize, &str) -> bool| {
        let fits = |(place, label): (usize, &&str)| is_at(place, label);
        labels.iter().enumerate().all(fits) || labels.iter().rev().enumerate().all(fits)
    };
    let is_letter = |gap: u8, place, label: &str| {
        let letter = (b'a'..=b'z').filter(|&letter| letter != gap).nth(place);
        letter.is_some_and(|letter| label.as_bytes().eq_ignore_ascii_case(&[letter]))
    };
    let from_number = |first| counts(&|place, x| x.len() <= 2 && x.parse() == Ok(first + place));
    let from_a = |gap| counts(&|place, label| is_letter(gap, place, label));
    from_number(0) || from_number(1) || from_a(b' ') || from_a(b'i')
}

/// Whether `line` holds a label for each column, and nothing else.
pub(crate) fn is_heading(line: &str, columns: usize) -> bool {
    if !line.chars().all(|symbol| symbol.is_ascii_alphanumeric() || " \t|,;".contains(symbol)) {
        return false;
    }
    let mut labels: Vec<&str> = words(line).take(columns + 1).collect();
    if let [packed] = labels[..] {
        labels = super::row::characters(packed).take(columns + 1).collect();
    }
    labels.len() == columns && is_sequence(&labels)
}

/// How the labels of a diagram differ from the names of cells, which count rows from `named_from`.
pub(super) fn disagreements(
    lines: &[&str],
    size: Size,
    named_from: Rows,
) -> impl Iterator<Item = Note> {
    let is_heading = |line: &str| is_heading(line, size.columns);
    let rows = lines.iter().filter(|line| !is_heading(line));
    let numbers = Vec::from_iter(rows.filter_map(|row| split_label(row)?.0.parse::<usize>().ok()));
    let is_labelled = numbers.len() == size.rows && size.rows > 1;
    let counted_from = match named_from {
        Rows::Top => numbers.is_sorted_by(|a, b| a > b).then_some(Rows::Bottom),
        Rows::Bottom => numbers.is_sorted_by(|a, b| a < b).then_some(Rows::Top),
    };
    let skips_i =
        |line: &&str| is_heading(line) && line.contains(['j', 'J']) && !line.contains(['i', 'I']);
    let rows = counted_from.filter(|_| is_labelled).map(Note::RowLabels);
    rows.into_iter().chain(lines.iter().any(skips_i).then_some(Note::SkipsI))
}

/// Where a heading puts its labels, if they are evenly spaced.
pub(super) fn spacing(heading: &str) -> Option<Spacing> {
    let places: Vec<usize> = heading.match_indices(|x| x != ' ').map(|(place, _)| place).collect();
    let (first, step) = (*places.first()?, places.get(1).map_or(1, |next| next - places[0]));
    places.windows(2).all(|pair| pair[1] - pair[0] == step).then_some(Spacing { first, step })
}

/// The rows with spaces in place of their labels, if they have labels on the left or both sides.
pub(super) fn blank_out(rows: &[&str]) -> Option<Vec<String>> {
    let (labels, rests): (Vec<&str>, Vec<&str>) =
        rows.iter().map(|row| split_label(row)).collect::<Option<_>>()?;
    if !is_sequence(&labels) {
        return None;
    }
    let unlabelled = |(rest, label): (&&str, &&str)| {
        Some(rest.trim_end().strip_suffix(*label)?.strip_suffix(' ')?.len())
    };
    let ends: Option<Vec<usize>> = rests.iter().zip(&labels).map(unlabelled).collect();
    let blanked = rows.iter().zip(&rests).enumerate().map(|(index, (row, rest))| {
        let end = ends.as_ref().map_or(rest.len(), |ends| ends[index]);
        " ".repeat(row.len() - rest.len()) + &rest[..end]
    });
    Some(blanked.collect())
}

fn split_label(row: &str) -> Option<(&str, &str)> {
    let row = row.trim_start_matches([' ', '|']);
    let digits = row.bytes().take_while(u8::is_ascii_digit).count();
    let (label, rest) = row.split_at_checked(digits.max(1))?;
    Some((label, rest.strip_prefix([':', ')']).unwrap_or(rest)))
}
