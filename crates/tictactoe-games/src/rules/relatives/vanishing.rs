//! Vanishing tic-tac-toe.

use std::sync::LazyLock;

use tictactoe_core::relatives::Vanishing;
use tictactoe_core::{Cell, Mark};

use super::{Relative, Retrograde};

const SIDES: [Mark; 2] = [Mark::X, Mark::O];

static TABLE: LazyLock<Retrograde<Vanishing>> =
    LazyLock::new(|| Retrograde::new(SIDES.map(Vanishing::starting_with), Vanishing::LONGEST_GAME));

impl Relative for Vanishing {
    const NAMES: &[&str] = &["vanishing"];
    const TITLE: &str = "Vanishing tic-tac-toe: a fourth mark removes your oldest";
    const CAN_REPEAT: bool = true;
    #[cfg(feature = "learning")]
    const EXTRA_PLANES: usize = 2;

    fn starting_with(first: Mark) -> Self {
        Self::starting_with(first)
    }

    fn line_cells(&self) -> Vec<Vec<Cell>> {
        Self::lines(self).map(|line| line.cells().iter().collect()).collect()
    }

    fn table() -> Option<&'static Retrograde<Self>> {
        Some(&TABLE)
    }

    fn next_to_vanish(&self) -> Vec<Cell> {
        let sides = [self.turn(), self.turn().opponent()];
        sides.into_iter().filter_map(|mark| self.marks_by_age(mark).nth(2)).collect()
    }

    /// Each mark's age: 0 for a side's newest, up to 2.
    #[cfg(feature = "learning")]
    fn extras(&self) -> Vec<u8> {
        let mut ages = vec![0; 9];
        for (cell, age) in SIDES.into_iter().flat_map(|mark| self.marks_by_age(mark).zip(0..)) {
            ages[cell.index()] = age;
        }
        ages
    }

    #[cfg(feature = "learning")]
    fn suffix(marks: &[Option<Mark>], turn: Mark, ages: &[u8]) -> Option<String> {
        let oldest_first =
            (0..3).rev().flat_map(|age| [turn, turn.opponent()].map(|mark| (Some(mark), age)));
        let cell_of = |wanted| {
            Cell::ALL.into_iter().find(|cell| (marks[cell.index()], ages[cell.index()]) == wanted)
        };
        Some(oldest_first.filter_map(cell_of).map(|cell| cell.to_string()).collect())
    }
}
