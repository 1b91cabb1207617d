//! The three classic searches, written to be read.

use super::table::final_score;
use crate::classic::masks::{self, GRID_CODES};
use crate::{Board, Cell, Score};

type Best = (Score, Option<Cell>);

/// The heart of minimax: my best move is the one that leaves the opponent the worst position.
fn best_of(board: &Board, mut solve: impl FnMut(&Board) -> Score) -> Best {
    let mut best = (final_score(board), None);
    for (cell, child) in board.children() {
        let score = solve(&child).one_ply_earlier();
        if best.1.is_none() || score > best.0 {
            best = (score, Some(cell));
        }
    }
    best
}

pub(super) fn plain(board: &Board, nodes: &mut u64) -> Best {
    *nodes += 1;
    best_of(board, |child| plain(child, nodes).0)
}

// Never inlined, so that the other methods do not reserve the memo's stack.
#[inline(never)]
pub(super) fn memoised(board: &Board, nodes: &mut u64) -> Best {
    const UNSOLVED: u8 = u8::MAX;

    fn recall(board: &Board, memo: &mut [u8; GRID_CODES], nodes: &mut u64) -> Score {
        *nodes += 1;
        let key = masks::grid_code(board.mover(), board.waiter());
        if memo[key] == UNSOLVED {
            memo[key] = best_of(board, |child| recall(child, memo, nodes)).0.pack();
        }
        Score::unpack(memo[key])
    }

    let mut memo = [UNSOLVED; GRID_CODES];
    *nodes += 1;
    best_of(board, |child| recall(child, &mut memo, nodes))
}

pub(super) fn alpha_beta(board: &Board, nodes: &mut u64) -> Best {
    /// The mover is already sure of `alpha`, and the opponent can hold the mover to `beta`.
    fn within(board: &Board, mut alpha: i32, beta: i32, nodes: &mut u64) -> (i32, Option<Cell>) {
        *nodes += 1;
        match board.outcome().map(|outcome| outcome.winner()) {
            Some(Some(_)) => return (-win_points(9 - board.mark_count() as i32), None),
            Some(None) => return (0, None),
            None => {}
        }
        let mut best_move = None;
        for (cell, child) in board.children() {
            let points = -within(&child, -beta, -alpha, nodes).0;
            if points > alpha {
                (alpha, best_move) = (points, Some(cell));
            }
            if alpha >= beta {
                break;
            }
        }
        (alpha, best_move)
    }

    let (points, best_move) = within(board, -UNBOUNDED, UNBOUNDED, nodes);
    (score_of(points, 9 - board.mark_count() as i32), best_move)
}

/// More points than any game is worth.
const UNBOUNDED: i32 = win_points(9);

/// What it is worth to win with `empty` cells left. Unlike plies, that does not depend on where
/// the search began, so bounds pass up and down the tree unchanged.
#[inline]
pub(super) const fn win_points(empty: i32) -> i32 {
    empty + 1
}

/// The score of a position that has `empty` cells and is worth `points`.
#[inline]
pub(super) const fn score_of(points: i32, empty: i32) -> Score {
    let plies = (win_points(empty) - points.abs()) as u16;
    match points {
        0 => Score::Draw,
        1.. => Score::Win { plies },
        _ => Score::Loss { plies },
    }
}
