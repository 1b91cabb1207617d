//! Monte Carlo tree search by UCT, which also backs up proved results (Winands and others' MCTS-Solver).

use core::ops::Range;

use super::State;
use crate::play::dice::Dice;
use crate::{Mark, Outcome, Value};

/// How much a move's few visits count in its favour.
const EXPLORATION: f32 = 0.9;
/// Playouts between two calls of `stop`.
const POLL_INTERVAL: u32 = 32;
/// A visit is worth up to 2, so more would overflow the sum.
const MOST_PLAYOUTS: u32 = u32::MAX / 2;
/// The fewest nodes that hold a root and one move.
const LEAST_NODES: usize = 2;

/// One entry of a [`MonteCarlo`] search's tree. Fill the tree with [`Node::BLANK`].
#[derive(Clone, Copy, Debug)]
pub struct Node<M> {
    /// The move that leads here, and who plays it. The root has none.
    play: Option<(M, Mark)>,
    parent: u32,
    first_child: u32,
    children: u32,
    visits: u32,
    /// For the side that moved here: 2 for each win, and 1 for each draw.
    half_points: u32,
    proved: Option<Outcome>,
    /// Its upper confidence bound is `mean`, and `doubt` times its parent's bonus.
    mean: f32,
    doubt: f32,
}

impl<M> Node<M> {
    /// An entry that is not in use.
    pub const BLANK: Self = Self {
        play: None,
        parent: 0,
        first_child: 0,
        children: 0,
        visits: 0,
        half_points: 0,
        proved: None,
        // So each move is tried once before any is tried again.
        mean: f32::MAX,
        doubt: 0.0,
    };

    const fn children(&self) -> Range<usize> {
        self.first_child as usize..(self.first_child + self.children) as usize
    }

    /// What is proved, for the side that moved here.
    fn value(&self) -> Option<Value> {
        Some(self.proved?.value_for(self.play.as_ref()?.1))
    }
}

/// The move that a [`MonteCarlo`] search chose.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sample<M> {
    /// The move.
    pub best_move: M,
    /// Its mean result in the playouts, from 0 to 1. It is an estimate.
    pub win_chance: f64,
    /// The position's value, if that was proved.
    pub value: Option<Value>,
    /// The games played out.
    pub playouts: u32,
}

/// A player for any [`State`] that needs no evaluation: it plays random games, and more of them
/// after the moves that do well.
///
/// It owns or borrows its tree. Once that is full, it goes on with the nodes that it has.
///
/// ```
/// use tictactoe_core::custom::{MonteCarlo, Node};
/// use tictactoe_core::{Board, Value};
///
/// let board: Board = "X.O/.O./..X".parse()?;
/// let sample = MonteCarlo::new([Node::BLANK; 500], 42).choose(&board, |playouts| playouts > 9999).unwrap();
/// assert_eq!((sample.best_move, sample.value), ("7".parse()?, Some(Value::Win)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MonteCarlo<T> {
    tree: T,
    dice: Dice,
}

impl<T> MonteCarlo<T> {
    /// A player with this tree. One seed gives one game, on every platform.
    pub fn new(tree: T, seed: u64) -> Self {
        Self { tree, dice: Dice::new(seed) }
    }

    /// Searches until the value is proved or `stop`, which is often given the playouts so far,
    /// returns true. `None` if the game is over, or if the tree is too small for its first moves.
    pub fn choose<S: State>(
        &mut self,
        state: &S,
        mut stop: impl FnMut(u64) -> bool,
    ) -> Option<Sample<S::Move>>
    where
        T: AsMut<[Node<S::Move>]>,
    {
        let nodes = Some(self.tree.as_mut())
            .filter(|nodes| nodes.len() >= LEAST_NODES && state.outcome().is_none())?;
        nodes[0] = Node::BLANK;
        let mut tree = Tree { nodes, used: 1 };
        tree.expand(0, state)?;
        while tree.nodes[0].proved.is_none() && tree.nodes[0].visits < MOST_PLAYOUTS {
            tree.grow(state.clone(), &mut self.dice);
            let playouts = tree.nodes[0].visits;
            if playouts.is_multiple_of(POLL_INTERVAL) && stop(playouts.into()) {
                break;
            }
        }

        // A move that is not proved ranks with a draw, and then by its visits.
        let (root, moves) = (&tree.nodes[0], &tree.nodes[tree.nodes[0].children()]);
        let best =
            moves.iter().max_by_key(|node| (node.value().unwrap_or(Value::Draw), node.visits))?;
        Some(Sample {
            best_move: best.play?.0,
            win_chance: f64::from(best.half_points) / f64::from(2 * best.visits.max(1)),
            value: root.proved.map(|outcome| outcome.value_for(state.turn())),
            playouts: root.visits,
        })
    }
}

struct Tree<'a, M> {
    nodes: &'a mut [Node<M>],
    used: usize,
}

impl<M: Copy> Tree<'_, M> {
    /// One round: down to a leaf, a playout from there, and its result back up.
    fn grow<S: State<Move = M>>(&mut self, mut state: S, dice: &mut Dice) {
        let mut at = 0;
        while self.nodes[at].proved.is_none() {
            // A leaf gets its children at its second visit.
            let is_leaf = self.nodes[at].children == 0
                && (self.nodes[at].visits == 0 || self.expand(at, &state).is_none());
            let Some((child, mv)) = (!is_leaf).then(|| self.select(at)).flatten() else { break };
            (at, state) = (child, state.after(mv));
            self.nodes[at].proved = self.nodes[at].proved.or_else(|| state.outcome());
        }
        let outcome = self.nodes[at].proved.unwrap_or_else(|| state.play_out(|| dice.roll()));
        loop {
            let node = &mut self.nodes[at];
            node.visits += 1;
            let Some((_, mover)) = node.play else { break };
            node.half_points += outcome.value_for(mover) as u32;
            (node.mean, node.doubt) = match node.value() {
                None => (
                    node.half_points as f32 / (2 * node.visits) as f32,
                    inverse_root(node.visits as f32),
                ),
                Some(Value::Loss) => (-1.0, 0.0),
                // More visits would tell nothing new of a proved draw.
                Some(_) => (0.5, 0.0),
            };
            let (is_proved, parent) = (node.proved.is_some(), node.parent as usize);
            if is_proved {
                self.nodes[parent].proved = self.proof_of(parent);
            }
            at = parent;
        }
    }

    /// Gives a leaf all its children, or none if there is no room for them all.
    fn expand<S: State<Move = M>>(&mut self, at: usize, state: &S) -> Option<()> {
        let (first, mut end) = (self.used, self.used);
        for mv in state.good_moves() {
            let place = self.nodes.get_mut(end).filter(|_| end < u32::MAX as usize)?;
            *place = Node { play: Some((mv, state.turn())), parent: at as u32, ..Node::BLANK };
            end += 1;
        }
        (self.nodes[at].first_child, self.nodes[at].children) =
            (first as u32, (end - first) as u32);
        self.used = end;
        (end > first).then_some(())
    }

    /// The first child that is unvisited, or else the one with the highest upper confidence bound.
    fn select(&self, at: usize) -> Option<(usize, M)> {
        let logarithm = (self.nodes[at].visits + 2).ilog2() as f32 * core::f32::consts::LN_2;
        let (bonus, children) = (EXPLORATION / inverse_root(logarithm), self.nodes[at].children());
        // A positive number's bits sort as it does, and whole numbers are compared with no branch.
        let rank = |(node, child): (&Node<M>, usize)| {
            u64::from((2.0 + node.mean + bonus * node.doubt).to_bits()) << 32
                | u64::from(!(child as u32))
        };
        let child =
            !(self.nodes[children.clone()].iter().zip(children).map(rank).max()? as u32) as usize;
        Some((child, self.nodes[child].play?.0))
    }

    /// A position is proved by one winning move, or by all its moves.
    fn proof_of(&self, at: usize) -> Option<Outcome> {
        let children = &self.nodes[self.nodes[at].children()];
        let best = children.iter().max_by_key(|node| node.value())?;
        let is_settled =
            best.value() == Some(Value::Win) || children.iter().all(|node| node.proved.is_some());
        best.proved.filter(|_| is_settled)
    }
}

/// 1 / √x to within 0.2%, by a guess from its bits and one step of Newton's method. Without `std`
/// there is no square root.
fn inverse_root(x: f32) -> f32 {
    let guess = f32::from_bits(0x5f37_59df - (x.to_bits() >> 1));
    guess * (1.5 - 0.5 * x * guess * guess)
}
