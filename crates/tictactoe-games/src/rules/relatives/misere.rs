//! Misère tic-tac-toe.

use std::sync::LazyLock;

use tictactoe_core::relatives::Misere;
use tictactoe_core::{Cell, Mark};

use super::{Relative, Retrograde};

static TABLE: LazyLock<Retrograde<Misere>> =
    LazyLock::new(|| Retrograde::new([Mark::X, Mark::O].map(Misere::starting_with), 9));

impl Relative for Misere {
    const NAMES: &[&str] = &["misere"];
    const TITLE: &str = "Misère tic-tac-toe: three in a row loses";

    fn starting_with(first: Mark) -> Self {
        Self::starting_with(first)
    }

    fn line_cells(&self) -> Vec<Vec<Cell>> {
        Self::lines(self).map(|line| line.cells().iter().collect()).collect()
    }

    fn table() -> Option<&'static Retrograde<Self>> {
        Some(&TABLE)
    }
}
