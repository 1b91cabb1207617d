//! The games. Each kind has one file here, and one line in the list below.

pub(crate) mod classic;
#[cfg(feature = "bigger")]
mod gomoku;
#[cfg(feature = "bigger")]
mod mnk;
mod playable;
#[cfg(feature = "bigger")]
mod relatives;
#[cfg(feature = "bigger")]
mod terni;

use tictactoe_core::Game;

pub(crate) use self::playable::Playable;
use crate::error::VariantError;

/// Gives the list of games to another macro, after that macro's own arguments.
macro_rules! with_games {
    ($then:ident! { $($arguments:tt)* }) => {
        crate::rules::$then! {
            $($arguments)*;
            Classic(tictactoe_core::Board),
            #[cfg(feature = "bigger")] Mnk(tictactoe_core::mnk::Board),
            #[cfg(feature = "bigger")] Gomoku(tictactoe_core::gomoku::Board),
            #[cfg(feature = "bigger")] Terni(tictactoe_core::terni::Board),
            #[cfg(feature = "bigger")] Misere(tictactoe_core::relatives::Misere),
            #[cfg(feature = "bigger")] Vanishing(tictactoe_core::relatives::Vanishing),
            #[cfg(feature = "bigger")] Ultimate(tictactoe_core::relatives::Ultimate),
            #[cfg(feature = "bigger")] Qubic(tictactoe_core::relatives::Qubic),
        }
    };
}

/// `dispatch!(AnyBoard, value, |board: P| body)` evaluates the body with what is inside the value,
/// whichever game that is. `P` names the type of that game's board.
macro_rules! dispatch {
    ($any:ident, $value:expr, |$inside:tt| $body:expr) => {
        crate::rules::dispatch!($any, $value, |$inside: _Board| $body)
    };
    ($any:ident, $value:expr, |$inside:tt: $alias:ident| $body:expr) => {
        crate::rules::with_games!(match_games! { $any, $value, $inside, $alias, $body })
    };
}

macro_rules! match_games {
    ($any:ident, $value:expr, $inside:tt, $alias:ident, $body:expr;
        $($(#[$cfg:meta])* $kind:ident($board:ty),)+) => {
        match $value {
            $($(#[$cfg])* crate::rules::$any::$kind($inside) => {
                type $alias = $board;
                $body
            })+
        }
    };
}

macro_rules! declare_games {
    (; $($(#[$cfg:meta])* $kind:ident($board:ty),)+) => {
        /// A position of any game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyBoard {
            $($(#[$cfg])* $kind($board),)+
        }

        /// A history of any game. Some are kilobytes long, so each is boxed.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum AnyGame {
            $($(#[$cfg])* $kind(Box<Game<$board>>),)+
        }

        $($(#[$cfg])* impl From<$board> for AnyBoard {
            fn from(board: $board) -> Self {
                Self::$kind(board)
            }
        })+

        $($(#[$cfg])* impl From<Game<$board>> for AnyGame {
            fn from(game: Game<$board>) -> Self {
                Self::$kind(game.into())
            }
        })+

        /// Each kind's names.
        pub(crate) const NAMES: &[&[&str]] = &[$($(#[$cfg])* <$board as Playable>::NAMES,)+];

        /// The empty board of the first kind that knows this name.
        pub(crate) fn named(name: &str) -> Result<AnyBoard, VariantError> {
            $($(#[$cfg])* match <$board as Playable>::named(name) {
                Err(VariantError::Unknown) => {}
                known => return known,
            })+
            Err(VariantError::Unknown)
        }
    };
}

pub(crate) use {declare_games, dispatch, match_games, with_games};

with_games!(declare_games! {});

impl From<AnyBoard> for AnyGame {
    fn from(start: AnyBoard) -> Self {
        dispatch!(AnyBoard, start, |start| Game::new(start).into())
    }
}
