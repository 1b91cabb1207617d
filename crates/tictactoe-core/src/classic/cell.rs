use core::fmt;
use core::str::FromStr;

use crate::ParseMoveError;
use crate::text::serde_as_text;

/// One of the nine cells, and so a move.
///
/// People number them 1 to 9 in reading order, and arrays 0 to 8. Each has its own constructor,
/// so the two cannot be mixed up. The text is the number; `a1` to `c3` are read too.
///
/// ```
/// use tictactoe_core::Cell;
///
/// let centre = Cell::from_number(5).unwrap();
/// assert_eq!((centre.index(), centre.column(), centre.row()), (4, 1, 1));
/// assert_eq!("b2".parse(), Ok(centre));
/// assert_eq!(Cell::from_number(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(Index);

/// An enum tells the compiler the range: no bounds checks, and `Option<Cell>` is one byte.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[rustfmt::skip]
enum Index { A1, B1, C1, A2, B2, C2, A3, B3, C3 }

impl Cell {
    /// The nine cells in reading order.
    pub const ALL: [Self; 9] = {
        use Index::*;
        [Self(A1), Self(B1), Self(C1), Self(A2), Self(B2), Self(C2), Self(A3), Self(B3), Self(C3)]
    };

    /// The cell that people call `number`, 1 to 9.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        Self::from_index((number as usize).wrapping_sub(1))
    }

    /// The cell at `index` in an array, 0 to 8.
    #[inline]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 9 { Some(Self::ALL[index]) } else { None }
    }

    /// The cell in this column and row, each 0 to 2 from the top left.
    #[inline]
    pub const fn new(column: usize, row: usize) -> Option<Self> {
        if column < 3 && row < 3 { Self::from_index(row * 3 + column) } else { None }
    }

    /// Its number for people, 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 as u8 + 1
    }

    /// Its place in an array, 0 to 8.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its column, 0 to 2 from the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    /// Its row, 0 to 2 from the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    #[inline]
    pub(crate) const fn bit(self) -> u16 {
        1 << self.index()
    }
}

impl FromStr for Cell {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let offset = |byte: u8, first| usize::from(byte.to_ascii_lowercase().wrapping_sub(first));
        match *text.as_bytes() {
            [digit] => Self::from_index(offset(digit, b'1')),
            [letter, digit] => Self::new(offset(letter, b'a'), offset(digit, b'1')),
            _ => None,
        }
        .ok_or(ParseMoveError::new("1 to 9, or a1 to c3"))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["1", "2", "3", "4", "5", "6", "7", "8", "9"][self.index()])
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

serde_as_text!(Cell, "a cell such as \"5\"");
