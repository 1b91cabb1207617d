use crate::classic::masks::FULL;
use crate::common::named::named;
use crate::{Cell, CellSet};

/// How stones move.
///
/// ```
/// use tictactoe_core::terni::Rules;
///
/// assert_eq!("terni-slide".parse(), Ok(Rules::Slide));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// `terni`: a stone moves to any empty cell.
    #[default]
    Free,
    /// `terni-slide`: a stone moves one step along one of the eight lines.
    Slide,
    /// `terni-slide-no-centre`: as `Slide`, but the game's first stone may not take the centre.
    SlideNoCentre,
}

named!(Rules {
    Free => "terni",
    Slide => "terni-slide",
    SlideNoCentre => "terni-slide-no-centre",
});

impl Rules {
    /// Every set of rules.
    pub const ALL: &[Self] = &[Self::Free, Self::Slide, Self::SlideNoCentre];

    /// Where a stone on `from` could go on an otherwise empty board.
    pub(super) const fn reach(self, from: Cell) -> CellSet {
        const NEIGHBOURS: [u16; 9] =
            [0o032, 0o025, 0o062, 0o121, 0o757, 0o424, 0o230, 0o520, 0o260];
        CellSet(match self {
            Self::Free => FULL ^ from.bit(),
            Self::Slide | Self::SlideNoCentre => NEIGHBOURS[from.index()],
        })
    }
}
