//! The games. Each has one file here, and one line in the list below.

pub(crate) mod classic;
#[cfg(feature = "bigger")]
mod gomoku;
#[cfg(feature = "bigger")]
mod mnk;
#[cfg(feature = "bigger")]
mod mnk_shortest;
mod playable;
#[cfg(feature = "bigger")]
mod terni;

use tictactoe_core::Game;

pub(crate) use self::playable::{Playable, Search};
use crate::error::VariantError;

/// Makes everything that lists the games. `$d` is a dollar sign, which the inner macro needs.
macro_rules! games {
    ($d:tt $($(#[$cfg:meta])* $kind:ident($board:ty),)+) => {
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

        impl From<AnyBoard> for AnyGame {
            fn from(start: AnyBoard) -> Self {
                match start {
                    $($(#[$cfg])* AnyBoard::$kind(start) => Game::new(start).into(),)+
                }
            }
        }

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

        /// `dispatch!(AnyBoard, value, |board: P| body)` evaluates the body with what is inside
        /// the value, whichever game that is. `P` names the type of that game's board.
        macro_rules! dispatch {
            ($d any:ident, $d value:expr, |$d inside:tt $d(: $d alias:ident)?| $d body:expr) => {
                match $d value {
                    $($(#[$cfg])* crate::rules::$d any::$kind($d inside) => {
                        $d(type $d alias = $board;)?
                        $d body
                    })+
                }
            };
        }
        pub(crate) use dispatch;
    };
}

games! { $
    Classic(tictactoe_core::Board),
    #[cfg(feature = "bigger")] Mnk(tictactoe_core::mnk::Board),
    #[cfg(feature = "bigger")] Gomoku(tictactoe_core::gomoku::Board),
    #[cfg(feature = "bigger")] Terni(tictactoe_core::terni::Board),
}
