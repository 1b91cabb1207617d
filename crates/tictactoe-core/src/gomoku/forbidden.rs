//! Judging a move: whether it wins, is forbidden, or is an ordinary move.

use super::rules::Five;
use super::stones::{Stones, THROUGH_MIDDLE, cells_along, has_five};
use super::strip::{Strip, runs};
use super::{Cell, Rules};
use crate::common::named::named;
use crate::grid::cell::DIRECTIONS;
use crate::{Mark, PlayError};

/// Why renju or omok forbids a move. A move that fits several gets the first.
///
/// - A *four* can be made exactly five by one more stone. A *straight four* is four unbroken
///   stones with two such points, and counts as one four.
/// - A *three* can be made a straight four by one more stone, which must make no five and must not
///   itself be forbidden. A line that holds a four is not also a three.
///
/// ```
/// use tictactoe_core::PlayError;
/// use tictactoe_core::gomoku::Forbidden;
///
/// assert_eq!(Forbidden::DoubleFour.name(), "double-four");
/// assert_eq!(Forbidden::of(PlayError::Overline), Some(Forbidden::Overline));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Forbidden {
    /// It makes six or more in a row.
    Overline,
    /// It makes two fours, which may lie on one line, as in `X.XXX.X`.
    DoubleFour,
    /// It makes two threes.
    DoubleThree,
}

named!(Forbidden {
    Overline => "overline",
    DoubleFour => "double-four",
    DoubleThree => "double-three",
});

impl Forbidden {
    /// The reason in `error`, if it refused a forbidden move.
    pub const fn of(error: PlayError) -> Option<Self> {
        match error {
            PlayError::Overline => Some(Self::Overline),
            PlayError::DoubleFour => Some(Self::DoubleFour),
            PlayError::DoubleThree => Some(Self::DoubleThree),
            _ => None,
        }
    }
}

impl From<Forbidden> for PlayError {
    fn from(reason: Forbidden) -> Self {
        match reason {
            Forbidden::Overline => Self::Overline,
            Forbidden::DoubleFour => Self::DoubleFour,
            Forbidden::DoubleThree => Self::DoubleThree,
        }
    }
}

/// What the rules say of a stone on an empty cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Wins,
    Forbidden(Forbidden),
    Ordinary,
}

impl Stones {
    /// Judges a stone of `mark` on the empty `cell`.
    pub(super) fn judge(&self, mark: Mark, cell: Cell) -> Verdict {
        let strips = self.strips(mark, cell);
        if has_five(&strips, self.rules.five(mark)) {
            return Verdict::Wins;
        }
        if !self.rules.restricts(mark) {
            return Verdict::Ordinary;
        }
        if self.rules == Rules::Renju {
            if strips.iter().any(|strip| runs(strip.own, 6) != 0) {
                return Verdict::Forbidden(Forbidden::Overline);
            }
            if strips.iter().map(|&strip| count_fours(strip)).sum::<u32>() >= 2 {
                return Verdict::Forbidden(Forbidden::DoubleFour);
            }
        }
        if self.makes_two_threes(mark, cell, strips.map(straight_four_points)) {
            return Verdict::Forbidden(Forbidden::DoubleThree);
        }
        Verdict::Ordinary
    }

    /// Why `mark` may not play on the empty `cell`, if it may not.
    #[inline]
    pub(super) fn forbids(&self, mark: Mark, cell: Cell) -> Option<Forbidden> {
        match self.rules.restricts(mark).then(|| self.judge(mark, cell)) {
            Some(Verdict::Forbidden(reason)) => Some(reason),
            _ => None,
        }
    }

    /// Whether opposing stones elsewhere could make a stone of `mark` on `cell` a double three.
    pub(super) fn may_be_double_three(&self, mark: Mark, cell: Cell) -> bool {
        let may_be_three =
            |strip: &&Strip| strip.shared_gaps(strip.spans(Five::Exact)[3] & THROUGH_MIDDLE) != 0;
        self.rules.restricts(mark)
            && self.strips(mark, cell).iter().filter(may_be_three).count() > 1
    }

    /// Whether two lines through `cell` each have a straight-four point that could then be played.
    fn makes_two_threes(&self, mark: Mark, cell: Cell, points: [u32; 4]) -> bool {
        let mut untested = points.iter().filter(|&&points| points != 0).count();
        if untested < 2 {
            return false;
        }
        let mut next = *self;
        next.toggle(mark, cell);
        let mut threes = 0;
        for (direction, points) in DIRECTIONS.into_iter().zip(points).filter(|line| line.1 != 0) {
            let mut points = cells_along(cell, direction, points);
            threes += usize::from(points.any(|point| next.judge(mark, point) == Verdict::Ordinary));
            untested -= 1;
            if threes == 2 || threes + untested < 2 {
                break;
            }
        }
        threes == 2
    }
}

/// How many fours the middle stone is part of.
fn count_fours(strip: Strip) -> u32 {
    let fours = strip.spans(Five::Exact)[4] & THROUGH_MIDDLE;
    // Neighbouring spans are the two ways to complete one straight four.
    (fours & !(fours >> 1)).count_ones()
}

/// The cells that would make a straight four with the middle stone, unless it is in a four now.
fn straight_four_points(strip: Strip) -> u32 {
    let spans = strip.spans(Five::Exact);
    if spans[4] & THROUGH_MIDDLE != 0 { 0 } else { strip.shared_gaps(spans[3] & THROUGH_MIDDLE) }
}
