use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::str::FromStr;

use crate::{Mark, Outcome, ParseMoveError, PlayError};

/// A position in any of the games, for code that is generic over them.
///
/// [`Board`](crate::Board), [`mnk::Board`](crate::mnk::Board),
/// [`gomoku::Board`](crate::gomoku::Board) and [`terni::Board`](crate::terni::Board) have the same
/// methods of their own, so only generic code needs this trait. It is sealed: a game of your
/// own implements [`State`](crate::custom::State) instead.
///
/// Terni lapilli can go round in circles, and a position does not know its past. To play that game
/// to its end, use a [`Game`](crate::Game), which calls the third repetition a draw.
///
/// ```
/// use tictactoe_core::{Board, Position, terni};
///
/// /// Counts the ways to play `depth` moves.
/// fn perft<P: Position>(position: P, depth: u32) -> usize {
///     if depth == 0 {
///         return 1;
///     }
///     position.children().map(|(_, child)| perft(child, depth - 1)).sum()
/// }
///
/// assert_eq!(perft(Board::new(), 2), 72);
/// assert_eq!(perft(terni::Board::new(terni::Rules::SlideNoCentre), 2), 64);
/// ```
pub trait Position:
    Sealed<Self::Move> + Copy + Ord + Hash + Debug + Display + Send + Sync + 'static
{
    /// One move.
    type Move: Copy
        + Ord
        + Hash
        + Debug
        + Display
        + FromStr<Err = ParseMoveError>
        + Send
        + Sync
        + 'static;

    /// A set of moves, empty by default. It does not borrow the position. Its iterator goes in
    /// ascending order, and has `len` and a quick `nth`.
    type Moves: IntoIterator<Item = Self::Move, IntoIter: ExactSizeIterator + Clone + Debug>
        + Copy
        + Default
        + Debug
        + Send
        + Sync
        + 'static;

    /// The side to move. When the game is over, the side that would be next.
    fn turn(&self) -> Mark;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The moves that [`play`](Self::play) accepts. There are none just when the game is over.
    fn legal_moves(&self) -> Self::Moves;

    /// Plays a move for the side to move.
    ///
    /// # Errors
    /// If the move is not legal. The position stays as it was.
    fn play(&mut self, mv: Self::Move) -> Result<(), PlayError>;

    /// The position after a move, leaving this one as it is.
    ///
    /// # Errors
    /// If the move is not legal.
    fn after(&self, mv: Self::Move) -> Result<Self, PlayError>;

    /// Each legal move, with the position that it leads to.
    fn children(&self) -> impl ExactSizeIterator<Item = (Self::Move, Self)> + Clone + use<Self>;

    /// What each cell holds, in reading order.
    fn marks(&self) -> impl ExactSizeIterator<Item = Option<Mark>> + Clone;

    /// The columns and the rows of the board.
    fn size(&self) -> (usize, usize);
}

/// Keeps [`Position`] to this crate, and holds what only [`Game`](crate::Game) needs to know.
pub trait Sealed<Move> {
    /// An array with room for the longest game.
    #[doc(hidden)]
    type Log: AsRef<[Move]> + AsMut<[Move]> + Copy + Send + Sync + 'static;
    #[doc(hidden)]
    const BLANK_LOG: Self::Log;
    /// Whether a position can come round again.
    #[doc(hidden)]
    const REPEATS: bool;
}

/// Implements [`Position`] and `State` through a board's own methods of the same names. A board may give
/// its own `moves` and `after` for `State`, with any of the methods that add speed.
macro_rules! impl_position {
    ($board:ty {
        moves: $moves:ty, log: [$move:ty = $blank:expr; $longest:expr], repeats: $repeats:expr $(,)?
    }) => {
        impl_position!($board {
            moves: $moves,
            log: [$move = $blank; $longest],
            repeats: $repeats,
            state: {
                fn moves(&self) -> impl Iterator<Item = $move> {
                    self.legal_moves().into_iter()
                }

                fn after(&self, mv: $move) -> Self {
                    self.after(mv).unwrap_or(*self)
                }
            }
        });
    };
    ($board:ty {
        moves: $moves:ty, log: [$move:ty = $blank:expr; $longest:expr], repeats: $repeats:expr,
        state: { $($methods:tt)* }
    }) => {
        impl crate::custom::State for $board {
            type Move = $move;

            #[inline]
            fn turn(&self) -> crate::Mark {
                self.turn()
            }

            #[inline]
            fn outcome(&self) -> Option<crate::Outcome> {
                self.outcome()
            }

            $($methods)*
        }

        impl crate::play::position::Sealed<$move> for $board {
            type Log = [$move; $longest];
            const BLANK_LOG: Self::Log = [$blank; $longest];
            const REPEATS: bool = $repeats;
        }

        impl crate::Position for $board {
            type Move = $move;
            type Moves = $moves;

            #[inline]
            fn turn(&self) -> crate::Mark {
                self.turn()
            }

            #[inline]
            fn outcome(&self) -> Option<crate::Outcome> {
                self.outcome()
            }

            #[inline]
            fn legal_moves(&self) -> $moves {
                self.legal_moves()
            }

            #[inline]
            fn play(&mut self, mv: $move) -> Result<(), crate::PlayError> {
                self.play(mv)
            }

            #[inline]
            fn after(&self, mv: $move) -> Result<Self, crate::PlayError> {
                self.after(mv)
            }

            #[inline]
            fn children(&self) -> impl ExactSizeIterator<Item = ($move, Self)> + Clone + use<> {
                self.children()
            }

            fn marks(&self) -> impl ExactSizeIterator<Item = Option<crate::Mark>> + Clone {
                self.marks().into_iter()
            }

            fn size(&self) -> (usize, usize) {
                self.size()
            }
        }
    };
}

pub(crate) use impl_position;
