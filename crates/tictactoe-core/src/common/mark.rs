use super::named::named;

/// One of the two sides, and what it writes in a cell.
///
/// ```
/// use tictactoe_core::Mark;
///
/// assert_eq!("x".parse(), Ok(Mark::X));
/// assert_eq!(Mark::X.opponent().to_string(), "O");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Crosses, who start unless told otherwise.
    X,
    /// Noughts.
    O,
}

named!(Mark { X => "X", O => "O" });

impl Mark {
    /// The other side.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}
