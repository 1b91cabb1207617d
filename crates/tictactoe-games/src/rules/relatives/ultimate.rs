//! Ultimate tic-tac-toe.

use tictactoe_core::Mark;
use tictactoe_core::custom::{MonteCarlo, Node};
use tictactoe_core::mnk::Cell;
use tictactoe_core::relatives::Ultimate;

use super::{Relative, Thought};
use crate::board::SmallBoard;
use crate::level::Level;

const NORMAL_PLAYOUTS: u64 = 100;
const HARD_PLAYOUTS: u64 = 10_000;
/// A playout adds about so many nodes to the tree, which is at most 36 MB.
const NODES_A_PLAYOUT: u64 = 4;
const MOST_NODES: u64 = 1 << 20;

/// The small board of the cell at this place in reading order.
#[cfg(feature = "learning")]
const fn board_of(index: usize) -> usize {
    index / 27 * 3 + index % 9 / 3
}

impl Relative for Ultimate {
    const NAMES: &[&str] = &["ultimate"];
    const TITLE: &str =
        "Ultimate tic-tac-toe: win three small boards in a row; your cell picks the next board";
    const BLOCK_SIDE: Option<usize> = Some(3);
    #[cfg(feature = "learning")]
    const EXTRA_PLANES: usize = 1;

    fn starting_with(first: Mark) -> Self {
        Self::starting_with(first)
    }

    /// The middle cell stands for each small board.
    fn line_cells(&self) -> Vec<Vec<Cell>> {
        let middle = |board: tictactoe_core::Cell| {
            Cell::new(board.index() % 3 * 3 + 1, board.index() / 3 * 3 + 1)
        };
        Self::lines(self).map(|line| line.cells().iter().filter_map(middle).collect()).collect()
    }

    fn think(&self, Thought { level, seed, expected_nodes, stop }: Thought<'_>) -> Vec<Cell> {
        let most = match level {
            Level::Normal => NORMAL_PLAYOUTS,
            Level::Hard => HARD_PLAYOUTS,
            _ => u64::MAX,
        };
        let playouts = most.min(expected_nodes).max(NORMAL_PLAYOUTS);
        let tree =
            vec![Node::BLANK; playouts.saturating_mul(NODES_A_PLAYOUT).min(MOST_NODES) as usize];
        let sample =
            MonteCarlo::new(tree, seed).choose(self, |playouts| stop(playouts) || playouts >= most);
        Vec::from_iter(sample.map(|sample| sample.best_move))
    }

    fn small_boards(&self) -> Vec<SmallBoard> {
        let small = |board| SmallBoard {
            outcome: self.outcome_of(board),
            is_allowed: self.allowed_boards().contains(board),
        };
        tictactoe_core::Cell::ALL.map(small).into()
    }

    /// 1 for each cell of a small board in which the side to move may play.
    #[cfg(feature = "learning")]
    fn extras(&self) -> Vec<u8> {
        let allowed = tictactoe_core::Cell::ALL.map(|board| self.allowed_boards().contains(board));
        (0..81).map(|index| allowed[board_of(index)].into()).collect()
    }

    #[cfg(feature = "learning")]
    fn suffix(_: &[Option<Mark>], _: Mark, allowed: &[u8]) -> Option<String> {
        let mut boards = (0..allowed.len()).filter(|&index| allowed[index] == 1).map(board_of);
        let only = boards.next().filter(|&first| boards.all(|board| board == first));
        Some(only.map_or("any".into(), |board| (board + 1).to_string()))
    }
}
