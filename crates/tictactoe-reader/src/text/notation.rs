//! The board's size and the data set's codes, and the marks that cells spell under them.

use tictactoe_games::{Game, Mark, Variant};

use super::symbol;
use crate::codes::Decimal;
use crate::{Note, Options, ReadError, Size, quote};

/// What each cell holds, in reading order.
pub(crate) type Marks = Vec<Option<Mark>>;

/// One way to read some text, or why that way fails.
pub(super) type Reading = Result<Marks, ReadError>;

/// A position as it was written, which no rule has checked yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) marks: Marks,
    pub(crate) turn: Option<Mark>,
    /// The game, in place of the marks, if this was one of our own saves.
    pub(crate) saved: Option<Game>,
    pub(crate) notes: Vec<Note>,
}

impl Draft {
    pub(crate) fn new(marks: Marks, turn: Option<Mark>) -> Self {
        Self { marks, turn, ..Self::default() }
    }
}

/// All that is needed to tell the cells of a position.
#[derive(Clone, Debug)]
pub(crate) struct Notation {
    pub(crate) variant: Variant,
    pub(crate) size: Size,
    pub(crate) options: Options,
}

impl Notation {
    /// The error for cells that do not fill this board.
    pub(crate) fn wrong_size(&self) -> ReadError {
        ReadError::Layout { expected: self.size, found: None }
    }

    /// The cell that bare `text` stands for, as a code or else as a letter.
    pub(crate) fn cell(&self, text: &str) -> Option<Option<Mark>> {
        self.options
            .codes
            .as_ref()
            .and_then(|codes| codes.cell(text))
            .or_else(|| symbol::parse(text))
    }

    pub(crate) fn is_cell(&self, text: &str) -> bool {
        self.cell(text).is_some()
    }

    /// Reads a whole board's cells. They are all codes or none is.
    pub(crate) fn marks(&self, cells: &[&str]) -> Reading {
        let Some(codes) = &self.options.codes else { return uncoded(cells) };
        cells.iter().try_for_each(|text| refuse_accounting(text))?;
        let coded = |text: &&str| {
            codes
                .cell(symbol::bare(text))
                .ok_or_else(|| ReadError::NotACode { found: quote(symbol::bare(text)) })
        };
        cells.iter().map(coded).collect::<Reading>().or_else(|error| {
            let has_code = cells.iter().any(|text| codes.cell(symbol::bare(text)).is_some());
            if has_code { Err(error) } else { uncoded(cells).or(Err(error)) }
        })
    }
}

/// A spreadsheet may write -1 as `(1)`, and brackets round a cell are otherwise dropped.
pub(super) fn refuse_accounting(text: &str) -> Result<(), ReadError> {
    let mut insides = text.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    match insides.find(|inside| !inside.contains(',') && Decimal::parse(inside).is_some()) {
        Some(number) => Err(ReadError::NotACode { found: quote(&format!("({number})")) }),
        None => Ok(()),
    }
}

/// Reads cells without codes. A number is allowed only as zero for O, or as its cell's own number,
/// from 1, or beside a mark from 0.
fn uncoded(cells: &[&str]) -> Reading {
    numbered_from(1, cells).or_else(|error| {
        numbered_from(0, cells).ok().filter(|marks| marks.iter().any(Option::is_some)).ok_or(error)
    })
}

fn numbered_from(first: usize, cells: &[&str]) -> Reading {
    let mut marks = Vec::with_capacity(cells.len());
    let (mut zeros, mut own_numbers, mut other_numbers) = (0, 0, 0);
    for (number, text) in (first..).zip(cells.iter().map(|text| symbol::bare(text))) {
        let mut mark = None;
        match symbol::parse(text) {
            Some(letter) => mark = letter,
            None if text == "0" && first == 1 => (mark, zeros) = (Some(Mark::O), zeros + 1),
            None if text.parse() == Ok(number) => own_numbers += 1,
            None if Decimal::parse(text).is_some() => other_numbers += 1,
            None => return Err(ReadError::Symbol { found: quote(text) }),
        }
        marks.push(mark);
    }
    let count = |wanted| marks.iter().filter(|&&mark| mark == wanted).count();
    let zero_is_o = || count(Some(Mark::X)) > 0 && count(Some(Mark::O)) == zeros;
    // Numbers name empty cells only if every empty cell has one: in `1,2,,,,,,,` they are codes.
    let all_are_numbered = || count(None) == own_numbers;
    if other_numbers > 0 || (zeros > 0 && !zero_is_o()) || (own_numbers > 0 && !all_are_numbered())
    {
        return Err(ReadError::Numbers);
    }
    match lone_black_stone(cells).filter(|_| count(None) == marks.len()) {
        Some(stone) => Err(ReadError::Symbol { found: quote(stone) }),
        None => Ok(marks),
    }
}

/// One `B` among dots is Black's first stone, not a blank. On more than nine cells, so is one `b`.
fn lone_black_stone<'a>(cells: &[&'a str]) -> Option<&'a str> {
    let mut others = cells.iter().map(|text| symbol::bare(text)).filter(|&text| text != ".");
    let stone = others.next().filter(|_| cells.len() > 1 && others.next().is_none())?;
    (stone == "B" || (stone == "b" && cells.len() > 9)).then_some(stone)
}

/// Tries two layouts in turn, and gives the first that works.
///
/// An ambiguous reading ends the search. If both fail, a bad cell is reported before a bad size.
pub(super) fn first_fit(first: Reading, second: impl FnOnce() -> Reading) -> Reading {
    match first {
        Ok(_) | Err(ReadError::Ambiguous) => first,
        Err(ReadError::Layout { .. }) => second(),
        Err(error) => second().or(Err(error)),
    }
}
