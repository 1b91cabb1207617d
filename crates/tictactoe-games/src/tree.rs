//! The textbook's search of 3×3, traced so that it can be shown.

use tictactoe_core::{Mark, Outcome};

use crate::board::Board;
use crate::error::Error;
use crate::notation::{Grid, Move};
use crate::rules::Playable;

/// A search that [`tree`] can trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeMethod {
    /// Minimax, with every move tried.
    Plain,
    /// Minimax with alpha-beta pruning.
    AlphaBeta,
}

/// One position that the search visits. Values are X's: 1 for a win, 0 for a draw, -1 for a loss.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TreeNode {
    /// The position.
    pub board: Board,
    /// The index of the node above it, and the move from there. The root has neither.
    pub parent: Option<(usize, Move)>,
    /// The moves from the root.
    pub depth: usize,
    /// α on arrival: the least that X is sure of. `None` stands for infinity, as always in plain
    /// minimax.
    pub alpha: Option<i8>,
    /// β on arrival: the most that O will allow.
    pub beta: Option<i8>,
    /// What the search returns. Outside the window that is only a bound.
    pub value: i8,
    /// The moves that were not tried, since α had reached β.
    pub cut: Vec<Move>,
}

/// The nodes that minimax visits, in order, with or without alpha-beta pruning.
///
/// It searches to the end of each game, but lists only the nodes within `depth` moves of `root`.
///
/// # Errors
/// For any game but 3×3.
///
/// ```
/// use tictactoe_games::{Board, TreeMethod, Variant, tree};
///
/// let empty = Board::new(Variant::default());
/// assert_eq!(tree(&empty, TreeMethod::AlphaBeta, 9)?.len(), 18_297);
/// # Ok::<(), tictactoe_games::Error>(())
/// ```
pub fn tree(root: &Board, method: TreeMethod, depth: usize) -> Result<Vec<TreeNode>, Error> {
    let prunes = method == TreeMethod::AlphaBeta;
    let mut trace = Trace { nodes: Vec::new(), grid: root.grid(), prunes, depth };
    trace.visit(root.tictactoe()?, None, 0, [-INFINITY, INFINITY]);
    Ok(trace.nodes)
}

const INFINITY: i8 = 2;

struct Trace {
    nodes: Vec<TreeNode>,
    grid: Grid,
    prunes: bool,
    depth: usize,
}

impl Trace {
    fn visit(
        &mut self,
        position: tictactoe_core::Board,
        parent: Option<(usize, Move)>,
        depth: usize,
        [mut alpha, mut beta]: [i8; 2],
    ) -> i8 {
        let (index, is_listed) = (self.nodes.len(), depth <= self.depth);
        if is_listed {
            let board = Board { position: position.into(), rows: self.grid.counted_from };
            let [alpha, beta] =
                [alpha, beta].map(|bound| (bound.abs() < INFINITY).then_some(bound));
            self.nodes.push(TreeNode {
                board,
                parent,
                depth,
                alpha,
                beta,
                value: 0,
                cut: Vec::new(),
            });
        }
        let mut value = match (position.outcome(), position.turn()) {
            (Some(Outcome::Win(Mark::X)), _) => 1,
            (Some(Outcome::Win(Mark::O)), _) => -1,
            (Some(Outcome::Draw), _) => 0,
            (None, Mark::X) => -INFINITY,
            (None, Mark::O) => INFINITY,
        };
        for (cell, child) in position.children() {
            let mv = tictactoe_core::Board::from_core(cell, self.grid);
            if alpha >= beta {
                if depth < self.depth {
                    self.nodes[index].cut.push(mv);
                }
                continue;
            }
            let result = self.visit(child, Some((index, mv)), depth + 1, [alpha, beta]);
            value = if position.turn() == Mark::X { value.max(result) } else { value.min(result) };
            match position.turn() {
                Mark::X if self.prunes => alpha = alpha.max(value),
                Mark::O if self.prunes => beta = beta.min(value),
                _ => {}
            }
        }
        if is_listed {
            self.nodes[index].value = value;
        }
        value
    }
}
