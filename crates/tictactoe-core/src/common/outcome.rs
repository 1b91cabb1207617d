use super::named::named;
use super::{Mark, Value};

/// How a game ended. Its text is `X`, `O` or `draw`.
///
/// ```
/// use tictactoe_core::{Mark, Outcome, Value};
///
/// let outcome = Outcome::Win(Mark::O);
/// assert_eq!(outcome.winner(), Some(Mark::O));
/// assert_eq!(outcome.value_for(Mark::X), Value::Loss);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side made a line.
    Win(Mark),
    /// Nobody did.
    Draw,
}

named!(Outcome { Win(Mark::X) => "X", Win(Mark::O) => "O", Draw => "draw" });

impl Outcome {
    /// The side that won, or `None` after a draw.
    #[inline]
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Win(mark) => Some(mark),
            Self::Draw => None,
        }
    }

    /// The same result as `mark` sees it.
    #[inline]
    pub fn value_for(self, mark: Mark) -> Value {
        match self {
            Self::Win(winner) if winner == mark => Value::Win,
            Self::Win(_) => Value::Loss,
            Self::Draw => Value::Draw,
        }
    }
}
