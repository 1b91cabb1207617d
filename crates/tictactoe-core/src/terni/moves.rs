use core::fmt;
use core::iter::FusedIterator;
use core::str::FromStr;

use crate::text::{self, serde_as_text};
use crate::{Cell, CellSet, ParseMoveError};

/// One turn: a new stone, written `5`, or a moved one, written `1-3`.
///
/// ```
/// use tictactoe_core::Cell;
/// use tictactoe_core::terni::Move;
///
/// assert_eq!("1-3".parse(), Ok(Move::Shift { from: Cell::ALL[0], to: Cell::ALL[2] }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a new stone on this cell.
    Place(Cell),
    /// Moves a stone.
    Shift {
        /// Where the stone is.
        from: Cell,
        /// Where it goes.
        to: Cell,
    },
}

impl Move {
    /// The cell that the stone leaves, if it was on the board.
    pub const fn origin(self) -> Option<Cell> {
        match self {
            Self::Place(_) => None,
            Self::Shift { from, .. } => Some(from),
        }
    }

    /// The cell that the stone ends on.
    pub const fn target(self) -> Cell {
        match self {
            Self::Place(to) | Self::Shift { to, .. } => to,
        }
    }

    /// Its bit in a [`MoveSet`]: nine targets for placing, then nine for each origin.
    const fn bit(self) -> u128 {
        1 << (first_bit(self.origin()) + self.target().index())
    }
}

const fn first_bit(origin: Option<Cell>) -> usize {
    match origin {
        Some(from) => 9 * from.number() as usize,
        None => 0,
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let cell = |text: &str| {
            text.parse().map_err(|_| ParseMoveError::new("a cell, 1 to 9, or two such as 1-3"))
        };
        Ok(match text.split_once('-') {
            Some((from, to)) => Self::Shift { from: cell(from)?, to: cell(to)? },
            None => Self::Place(cell(text)?),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Shift { from, to } => text::pad(f, format_args!("{from}-{to}")),
        }
    }
}

serde_as_text!(Move, "a move such as \"5\" or \"1-3\"");

/// A set of moves. It iterates in ascending order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet(u128);

impl MoveSet {
    /// The set with no move.
    pub const EMPTY: Self = Self(0);

    /// Whether `mv` is in the set.
    pub const fn contains(self, mv: Move) -> bool {
        self.0 & mv.bit() != 0
    }

    /// How many moves are in the set.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set has no move.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest move.
    pub fn first(self) -> Option<Move> {
        self.iter().next()
    }

    /// The move at place `n` in ascending order, from 0.
    pub fn nth(self, n: usize) -> Option<Move> {
        self.iter().nth(n)
    }

    /// The moves in ascending order.
    pub const fn iter(self) -> MoveSetIter {
        MoveSetIter(self)
    }

    /// Adds the moves from `origin`, or from the hand, to each of `targets`.
    pub(super) fn with(self, origin: Option<Cell>, targets: CellSet) -> Self {
        Self(self.0 | u128::from(targets.0) << first_bit(origin))
    }

    pub(super) fn filter(self, mut keep: impl FnMut(Move) -> bool) -> Self {
        self.iter().filter(|&mv| keep(mv)).collect()
    }
}

impl FromIterator<Move> for MoveSet {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self(moves.into_iter().fold(0, |bits, mv| bits | mv.bit()))
    }
}

impl IntoIterator for MoveSet {
    type Item = Move;
    type IntoIter = MoveSetIter;

    fn into_iter(self) -> MoveSetIter {
        self.iter()
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// An iterator over a [`MoveSet`].
#[derive(Clone, Debug)]
pub struct MoveSetIter(MoveSet);

impl Iterator for MoveSetIter {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let bits = &mut self.0.0;
        let bit = (*bits != 0).then(|| bits.trailing_zeros() as u8)?;
        *bits &= *bits - 1;
        let to = Cell::ALL[usize::from(bit % 9)];
        Some(Cell::from_number(bit / 9).map_or(Move::Place(to), |from| Move::Shift { from, to }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for MoveSetIter {}

impl FusedIterator for MoveSetIter {}
