//! A data set's own codes for X, O and an empty cell.

use std::str::FromStr;

use thiserror::Error;
use tictactoe_games::Mark;

/// What stands for X, O and an empty cell, written `1,-1,0`.
///
/// Numbers compare as numbers, so `1` matches `1.0`. Other codes compare as text, in either case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Codes([Code; 3]);

/// Some text is not three different codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected three different codes, for X, O and an empty cell, such as 1,-1,0")]
pub struct CodesError;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Code {
    Number(Decimal),
    Word(String),
}

impl Codes {
    /// The cell that `text` stands for, if it is one of the codes.
    pub(crate) fn cell(&self, text: &str) -> Option<Option<Mark>> {
        let number = Decimal::parse(text);
        let place = self.0.iter().position(|code| match code {
            Code::Number(code) => number == Some(*code),
            Code::Word(code) => code.eq_ignore_ascii_case(text),
        })?;
        Some([Some(Mark::X), Some(Mark::O), None][place])
    }
}

impl FromStr for Codes {
    type Err = CodesError;

    fn from_str(text: &str) -> Result<Self, CodesError> {
        let code = |text: &str| {
            Decimal::parse(text).map_or_else(|| Code::Word(text.to_ascii_lowercase()), Code::Number)
        };
        let codes: Vec<Code> = text.split(',').map(str::trim).map(code).collect();
        match <[Code; 3]>::try_from(codes) {
            Ok([x, o, empty]) if x != o && x != empty && o != empty => Ok(Self([x, o, empty])),
            _ => Err(CodesError),
        }
    }
}

/// An exact number, `digits` × 10^`exponent`, with no trailing zero in `digits`.
///
/// Floats would round, and their parser would add a table of 10 KB to the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decimal {
    digits: i128,
    exponent: i64,
}

impl Decimal {
    /// Reads `1`, `-1.`, `+0.50`, `1,0` or `1.0e+00`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (text, power) = match text.split_once(['e', 'E']) {
            Some((text, power)) => (text, power.parse::<i32>().ok()?),
            None => (text, 0),
        };
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let text = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let (mut digits, mut zeros) = (0_i128, 0);
        for symbol in whole.chars().chain(fraction.chars()) {
            zeros += 1;
            if let digit @ 1.. = symbol.to_digit(10)? {
                digits =
                    digits.checked_mul(10_i128.checked_pow(zeros)?)?.checked_add(digit.into())?;
                zeros = 0;
            }
        }
        let exponent = i64::from(power) + i64::from(zeros) - fraction.len() as i64;
        Some(Self { digits: sign * digits, exponent: if digits == 0 { 0 } else { exponent } })
    }
}
