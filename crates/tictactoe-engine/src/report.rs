use std::time::Duration;

use tictactoe_core::gomoku::Cell;

use crate::search::{RootMove, score};

/// What a search has found. It is an estimate, and never a proof.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The move to play, which is legal.
    pub best_move: Cell,
    /// The expected result for the side to move, from 0 to 1. A draw counts as a half.
    pub win_chance: f64,
    /// The plies of the last finished iteration.
    pub depth: u32,
    /// The positions visited, on all threads.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
    /// The best moves, best first: as many as were asked for, unless fewer are worth playing or the
    /// first iteration was cut short. There is at least one.
    pub lines: Vec<Line>,
}

/// One of the best moves, and what is expected to follow.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// The move, then the replies that the engine expects.
    pub variation: Vec<Cell>,
    /// The expected result for the side that plays the first move, from 0 to 1.
    pub win_chance: f64,
}

impl Report {
    /// `None` if there are no `moves`.
    pub(crate) fn new(
        moves: &[RootMove],
        depth: u32,
        nodes: u64,
        elapsed: Duration,
    ) -> Option<Self> {
        let line = |root: &RootMove| Line {
            variation: root.variation.iter().map_while(|point| point.cell()).collect(),
            win_chance: score::win_chance(root.score),
        };
        let lines: Vec<_> = moves.iter().map(line).collect();
        let (best_move, win_chance) = (*lines.first()?.variation.first()?, lines[0].win_chance);
        Some(Self { best_move, win_chance, depth, nodes, elapsed, lines })
    }
}
