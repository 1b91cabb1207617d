//! Qubic.

use tictactoe_core::Mark;
use tictactoe_core::custom::State;
use tictactoe_core::mnk::Cell;
use tictactoe_core::prover::{Answer, Player, QubicSearch, Question, Search};
use tictactoe_core::relatives::Qubic;

use super::{Relative, Thought};
use crate::level::Level;

/// `Normal` picks among so many of the moves that look best.
const NORMAL_MOVES: usize = 4;
/// The nodes in which `Hard` seeks a win, for itself and after each move for the opponent.
const HARD_NODES: u64 = 5_000;
const HARD_SLOTS: usize = 1 << 14;
const MASTER_SLOTS: usize = 1 << 20;

impl Relative for Qubic {
    const NAMES: &[&str] = &["qubic"];
    const TITLE: &str = "Qubic: four in a row wins, in a cube whose four layers lie side by side";
    const K: usize = 4;
    const BLOCK_SIDE: Option<usize> = Some(4);

    fn starting_with(first: Mark) -> Self {
        Self::starting_with(first)
    }

    fn line_cells(&self) -> Vec<Vec<Cell>> {
        Self::lines(self).map(|line| line.iter().collect()).collect()
    }

    /// A proved win, or else the best-looking moves that are not proved to lose.
    fn think(&self, Thought { level, stop, .. }: Thought<'_>) -> Vec<Cell> {
        let mut moves = Vec::from_iter(self.good_moves());
        if level == Level::Normal {
            moves.truncate(NORMAL_MOVES);
            return moves;
        }
        let is_master = level == Level::Master;
        let mut table = vec![0; if is_master { MASTER_SLOTS } else { HARD_SLOTS }];
        let mut search = QubicSearch::new(self, &mut table, stop);
        let (mut nodes, wanted) = (HARD_NODES, if is_master { 1 } else { 2 });
        loop {
            let own = search.ask(Question::ever(&[], Player::Mover), nodes);
            if let Answer::Wins { by } = own {
                return Vec::from_iter(by);
            }
            let mut answers = moves
                .iter()
                .map(|&cell| (cell, search.ask(Question::ever(&[cell], Player::Mover), nodes)));
            let holding = Vec::from_iter(
                answers.by_ref().filter(|it| !matches!(it.1, Answer::Wins { .. })).take(wanted),
            );
            let Some(&(first, answer)) = holding.first() else { return moves[..1].into() };
            let is_settled = own != Answer::Unknown && answer != Answer::Unknown;
            if !is_master || is_settled || search.is_stopped() {
                return holding.into_iter().map(|(cell, _)| cell).collect();
            }
            moves = moves.into_iter().skip_while(|&cell| cell != first).collect();
            nodes *= 2;
        }
    }

    #[cfg(feature = "learning")]
    fn symmetries() -> Option<Vec<Vec<usize>>> {
        Some(tictactoe_core::prover::qubic_symmetries().map(Vec::from).collect())
    }
}
