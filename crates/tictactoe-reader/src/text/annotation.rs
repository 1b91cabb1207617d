//! Lines that say something about a position, or nothing, but hold no row of one.

use tictactoe_games::Mark;

use super::side;
use crate::{Note, quote};

/// The labels in this program's reports that a reader has no use for.
const REMARKS: [&str; 17] = [
    "Line",
    "Forbidden",
    "Oldest",
    "Allowed",
    "Closed",
    "Estimate",
    "Expected",
    "Variation",
    "Result",
    "Value",
    "Best",
    "Move",
    "Moves",
    "Unproved",
    "Level",
    "Nodes",
    "Time",
];
/// Spreadsheet error values. A line that begins with one is a row, though it begins with `#`.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Annotation<'a> {
    /// `Board: X.O/.O./..X o`, which a report puts above its grid.
    Board(&'a str),
    /// `Turn: O` or `O to move`.
    Turn(Mark),
    /// Any other line of a report, a code fence, or a figure's number such as `1.` or `No. 1`.
    Remark,
    /// What follows `#`, `//` or `%`.
    Comment(&'a str),
}

impl<'a> Annotation<'a> {
    pub(crate) fn of(line: &'a str) -> Option<Self> {
        let line = line.trim();
        if let Some(comment) = ["#", "//", "%"].iter().find_map(|sign| line.strip_prefix(sign)) {
            let is_row = SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error));
            return (!is_row).then_some(Self::Comment(comment));
        }
        if let Some(language) = line.strip_prefix("```").or_else(|| line.strip_prefix("~~~")) {
            let is_name =
                language.trim_start_matches(['`', '~']).chars().all(char::is_alphanumeric);
            return is_name.then_some(Self::Remark);
        }
        let number =
            ["No.", "no.", "NO.", "No ", "Nr.", "№"].iter().find_map(|it| line.strip_prefix(it));
        let number = number.map(|it| it.trim_start().trim_end_matches(['.', ':', ')']));
        let number =
            number.or(line.strip_suffix(['.', ')'])).filter(|x| (1..=6).contains(&x.len()));
        if number.is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit())) {
            return Some(Self::Remark);
        }
        if let Some(side) = side::alone(line) {
            return Some(Self::Turn(side));
        }
        line.split_once(':').and_then(|(label, text)| Self::labelled(label, text.trim()))
    }

    fn labelled(label: &str, text: &'a str) -> Option<Self> {
        if label.eq_ignore_ascii_case("board") {
            return Some(if text.is_empty() { Self::Remark } else { Self::Board(text) });
        }
        // `Move 3: X.O/.O./...` has a report's label, but holds a position, so it is no remark.
        let is_board = |word: &str| word.len() > 3 && word.chars().all(|x| "XOxo./-_".contains(x));
        let is_remark =
            REMARKS.contains(&label.split(' ').next()?) && !text.split(' ').any(is_board);
        is_remark.then_some(Self::Remark)
    }
}

/// The note that a comment needs, if it speaks of a side.
pub(crate) fn note_on_comment(comment: &str) -> Option<Note> {
    side::is_mentioned(comment).then(|| Note::SideInComment(quote(comment.trim())))
}
