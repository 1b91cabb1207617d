//! Four relatives of tic-tac-toe. Each is a [`Position`](crate::Position), for [`Game`](crate::Game),
//! and a [`State`](crate::custom::State), for the solver and the players of [`custom`](crate::custom).
//!
//! ```
//! use tictactoe_core::custom::Solver;
//! use tictactoe_core::relatives::Misere;
//!
//! let only_draw = Solver::new([0; 1024]).best_move(&Misere::new(), |_| false)?;
//! assert_eq!(only_draw, Some("5".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod misere;
pub(crate) mod qubic;
mod ultimate;
mod vanishing;

pub use misere::Misere;
pub use qubic::Qubic;
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;

/// Adds what is alike in every relative. The board supplies `starting_with`, `refusal`, which says why
/// a move of an open game is illegal, `after_legal`, and its text.
macro_rules! impl_relative {
    ($board:ident, $name:literal, $move:ty) => {
        impl $board {
            /// The empty board, with X to move.
            pub const fn new() -> Self {
                Self::starting_with(crate::Mark::X)
            }

            /// Plays a move for the side to move.
            ///
            /// # Errors
            /// If the move is not legal. The board stays as it was.
            pub fn play(&mut self, mv: $move) -> Result<(), crate::PlayError> {
                self.after(mv).map(|next| *self = next)
            }

            /// The board after a move, leaving this one as it is.
            ///
            /// # Errors
            /// If the move is not legal.
            pub fn after(&self, mv: $move) -> Result<Self, crate::PlayError> {
                let over = self.outcome().map(|_| crate::PlayError::GameOver);
                over.or_else(|| self.refusal(mv)).map_or_else(|| Ok(self.after_legal(mv)), Err)
            }

            /// Each legal move, with the board that it leads to.
            pub fn children(&self) -> impl ExactSizeIterator<Item = ($move, Self)> + Clone + use<> {
                let board = *self;
                board.legal_moves().iter().map(move |mv| (mv, board.after_legal(mv)))
            }
        }

        impl Default for $board {
            fn default() -> Self {
                Self::new()
            }
        }

        impl core::fmt::Debug for $board {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}({self})", stringify!($board))
            }
        }

        crate::text::serde_as_text!(
            $board,
            concat!("\"", $name, "\", a space and a position"),
            |board| &format_args!("{} {board}", $name),
            |text| text
                .strip_prefix(concat!($name, " "))
                .ok_or_else(|| E::custom(concat!("this is no position of ", $name)))?
                .parse()
        );
    };
}

use impl_relative;

/// The places of a word's set bits, lowest first.
#[inline]
fn bits(word: impl Into<u128>) -> impl Iterator<Item = usize> + Clone {
    let mut word = word.into();
    core::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(place)
    })
}

/// A position's text, and what follows its ` @`.
fn split_at_sign(text: &str) -> (&str, Option<&str>) {
    text.rsplit_once(" @").map_or((text, None), |(grid, rest)| (grid, Some(rest)))
}
