use core::ops::{Index, IndexMut};

use crate::{Board, Cell, CellSet};

/// A way to play, given as how often it picks each move.
///
/// A [`Bot`](crate::Bot) plays a policy and [`Odds`](crate::Odds) grades it, both from the same
/// weights. Each [`Difficulty`](crate::Difficulty) is a policy, and so is any function or closure
/// from `&Board` to [`Weights`]. So a borrowed or boxed policy `p` becomes one again as
/// `move |board: &Board| p.weights(board)`.
///
/// ```
/// use tictactoe_core::{Board, Difficulty, Odds, Weights, minimax};
///
/// let any_best_move = |board: &Board| Weights::uniform(minimax::best_moves(board));
/// let odds = Odds::between(&any_best_move, &Difficulty::Random, &Board::new());
/// assert_eq!(odds.o, 0.0);
/// ```
pub trait Policy {
    /// The weight of each move on an unfinished board. The same board must get the same weights.
    fn weights(&self, board: &Board) -> Weights;
}

impl<F: Fn(&Board) -> Weights> Policy for F {
    fn weights(&self, board: &Board) -> Weights {
        self(board)
    }
}

/// A whole number for each cell. A move is played in proportion to its weight.
///
/// The weights of taken cells are ignored. If no legal move has any, all are equally likely.
///
/// ```
/// use tictactoe_core::{Board, Bot, Cell, Weights};
///
/// let mut weights = Weights::default();
/// weights[Cell::ALL[0]] = 1;
/// weights[Cell::ALL[4]] = 3;
///
/// let bot = Bot::with_policy(move |_: &Board| weights, 0);
/// let chances: Vec<_> = bot.choices(&Board::new()).collect();
/// assert_eq!(chances, [(Cell::ALL[0], 0.25), (Cell::ALL[4], 0.75)]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Weights([u32; 9]);

impl Weights {
    /// The same weight for each of `cells`, and none for the rest.
    pub fn uniform(cells: CellSet) -> Self {
        Self::from_fn(|cell| u32::from(cells.contains(cell)))
    }

    /// The weight that `weight` gives each cell.
    pub fn from_fn(weight: impl FnMut(Cell) -> u32) -> Self {
        Self(Cell::ALL.map(weight))
    }
}

/// The legal moves with the weights that count, which sum to zero only if the game is over.
pub(super) fn weighted_moves<P: Policy + ?Sized>(
    policy: &P,
    board: &Board,
) -> impl Iterator<Item = (Cell, u32)> + Clone + use<P> {
    let legal = board.legal_moves();
    let mut weights = if legal.is_empty() { Weights::default() } else { policy.weights(board) };
    if legal.iter().all(|cell| weights[cell] == 0) {
        weights = Weights::uniform(legal);
    }
    legal.iter().map(move |cell| (cell, weights[cell]))
}

/// From weights in reading order.
impl From<[u32; 9]> for Weights {
    fn from(weights: [u32; 9]) -> Self {
        Self(weights)
    }
}

/// To weights in reading order.
impl From<Weights> for [u32; 9] {
    fn from(weights: Weights) -> Self {
        weights.0
    }
}

impl Index<Cell> for Weights {
    type Output = u32;

    fn index(&self, cell: Cell) -> &u32 {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Weights {
    fn index_mut(&mut self, cell: Cell) -> &mut u32 {
        &mut self.0[cell.index()]
    }
}
