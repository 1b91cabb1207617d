//! The root: its moves, iterative deepening and aspiration windows.

use std::cmp::Reverse;

use tictactoe_core::gomoku::{Board, Cell};

use super::pvs::{ANY_SURPRISE, Node};
use super::score::{self, INFINITY};
use super::{PLY, Searcher};
use crate::board::Point;
use crate::board::threat::{FIVE, OPEN_FOUR};

/// A variation is not continued past this many plies.
const LONGEST_PROLONGED: usize = 24;

#[derive(Clone, Debug)]
pub struct RootMove {
    /// The move, and the play that is expected to follow.
    pub variation: Vec<Point>,
    /// From the last search that put the move among the best. Otherwise it means nothing.
    pub score: i32,
    surprise: i32,
}

impl Searcher<'_> {
    /// The legal moves worth searching in an open position, likeliest first. There is at least one.
    pub fn root_moves(&mut self, board: &Board) -> Vec<RootMove> {
        let (mover, opponent) = (board.turn(), board.turn().opponent());
        let (legal, position) = (board.legal_moves(), &self.position);
        let mut known_score = None;
        let mut moves = Vec::new();
        if position.has(mover, FIVE) {
            moves.extend(position.points_with(mover, FIVE).take(1));
            known_score = Some(score::win_in(1));
        } else if position.has(opponent, FIVE) {
            moves.extend(position.blocks().into_iter().flatten());
        } else if board.mark_count() == 0 {
            moves.push(Point::new(board.side() / 2, board.side() / 2));
        } else if position.has(mover, OPEN_FOUR) {
            moves.extend(position.points_with(mover, OPEN_FOUR));
        } else {
            position.list_moves(&mut moves);
        }

        // Where nothing helps, stand in the way of the worst threat, or failing that play anywhere.
        let is_legal = |point: &Point| point.cell().is_some_and(|cell: Cell| legal.contains(cell));
        moves.retain(is_legal);
        for threat in [FIVE, OPEN_FOUR] {
            if moves.is_empty() {
                moves.extend(position.points_with(opponent, threat).filter(is_legal));
            }
        }
        if moves.is_empty() {
            moves.extend(legal.iter().map(Point::from));
        }

        let score = known_score.unwrap_or_else(|| self.evaluate().score.into());
        self.order_root_moves(&moves);
        let ranked = std::iter::from_fn(|| self.pickers[0].next(ANY_SURPRISE));
        let mut moves: Vec<_> = ranked
            .map(|(point, surprise)| RootMove { variation: vec![point], score, surprise })
            .collect();
        let remembered = self.probe(0).map(|entry| entry.best);
        moves.sort_by_key(|root| Some(root.variation[0]) != remembered);
        moves
    }

    /// Searches `depth` plies, and leaves the best `lines` moves at the front, in order.
    ///
    /// If the search is stopped, the first move is still the best that is known.
    pub fn search_root(&mut self, moves: &mut [RootMove], depth: i32, lines: usize) {
        if self.position.has(self.position.turn(), FIVE) {
            return;
        }
        for line in 0..lines.min(moves.len()) {
            self.aspirate(&mut moves[line..], depth, INFINITY);
            moves[..=line].sort_by_key(|root| Reverse(root.score));
            if self.is_stopped {
                return;
            }
        }
    }

    /// Like [`search_root`](Self::search_root) for one line, but the first win that it sees will do.
    pub fn search_for_win(&mut self, moves: &mut [RootMove], depth: i32) {
        if !moves.is_empty() && !self.position.has(self.position.turn(), FIVE) {
            self.aspirate(moves, depth, score::LEAST_WIN);
        }
    }

    /// Continues a variation from the root to `plies`, or to the end of the game.
    ///
    /// A search that ends in a cutoff leaves a short variation. What follows is the best move that
    /// the table has for each position, or else the likeliest.
    pub fn prolong(&mut self, variation: &mut Vec<Point>, root: &Board, plies: usize) {
        let (mut board, mut played) = (*root, 0);
        while board.outcome().is_none() && played < plies.min(LONGEST_PROLONGED) {
            if played == variation.len() {
                variation.push(self.root_moves(&board)[0].variation[0]);
            }
            if variation[played].cell().is_none_or(|cell| board.play(cell).is_err()) {
                variation.truncate(played);
                break;
            }
            self.play(variation[played]);
            played += 1;
        }
        (0..played).for_each(|_| self.position.undo());
    }

    /// Searches a narrow window round the last score, and widens it until the score falls inside,
    /// or is `enough`.
    fn aspirate(&mut self, moves: &mut [RootMove], depth: i32, enough: i32) {
        let (expected, mut width) = (moves[0].score, self.tuning.window.max(1));
        let (mut alpha, mut beta) = (-INFINITY, INFINITY);
        if depth > 3 && !score::is_decisive(expected) {
            (alpha, beta) = (expected - width, expected + width);
        }
        loop {
            let node =
                Node { alpha, beta: beta.min(enough), depth: depth * PLY, ply: 0, is_cut: false };
            let score = self.search_window(moves, node);
            width *= 2;
            if self.is_stopped || score >= enough || (alpha < score && score < beta) {
                return;
            } else if score <= alpha {
                alpha =
                    if score::is_loss(score) { -INFINITY } else { (score - width).max(-INFINITY) };
            } else {
                beta = if score::is_win(score) { INFINITY } else { (score + width).min(INFINITY) };
            }
        }
    }

    /// Each move that beats alpha goes to the front.
    fn search_window(&mut self, moves: &mut [RootMove], mut node: Node) -> i32 {
        let mut best = -INFINITY;
        for index in 0..moves.len() {
            let root = &mut moves[index];
            let surprise = (index > 0).then_some(root.surprise);
            let score = self.search_move(node, root.variation[0], surprise);
            if self.is_stopped {
                break;
            }
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, root.score) = (score, score);
                root.variation.truncate(1);
                root.variation.extend_from_slice(&self.variations[1]);
                // A move that was once the best is worth a close look from then on.
                root.surprise = root.surprise.min(self.tuning.reduce_from);
                moves[..=index].rotate_right(1);
                if score >= node.beta {
                    break;
                }
            }
        }
        best
    }
}
