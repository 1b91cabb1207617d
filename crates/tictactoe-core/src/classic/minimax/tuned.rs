//! Alpha-beta on bare bit masks, which sees three plies ahead without playing them.

use super::table::final_score;
use super::textbook::{UNBOUNDED, score_of, win_points};
use crate::classic::masks::{self, CENTRE, CORNERS, EDGES, FULL};
use crate::{Board, Cell, CellSet, Score};

#[inline]
pub(super) fn search(board: &Board, nodes: &mut u64) -> (Score, Option<Cell>) {
    let (own, other, legal) = (board.mover(), board.waiter(), board.legal_moves().0);
    let wins = masks::completions(own) & legal;
    if legal == 0 || wins != 0 {
        *nodes += 1;
        let score = if legal == 0 { final_score(board) } else { Score::Win { plies: 1 } };
        return (score, CellSet(wins).first());
    }
    let empty = masks::count(legal) as i32;
    let (points, best) = negamax(own, other, empty, -UNBOUNDED, UNBOUNDED, nodes);
    (score_of(points, empty), CellSet(best).first())
}

/// The points of a position, or a bound on them outside `alpha..beta`, and the moves that get them.
///
/// The mover has no win at once. That stays true below, since every threat is blocked.
#[inline(always)]
fn negamax(own: u16, other: u16, empty: i32, alpha: i32, beta: i32, nodes: &mut u64) -> (i32, u16) {
    *nodes += 1;
    let open = FULL & !(own | other);
    let blocks = masks::completions(other) & open;
    if blocks & blocks.wrapping_sub(1) != 0 {
        return (-win_points(empty - 2), blocks);
    }
    let moves = if blocks == 0 { open } else { blocks };
    let forks = masks::crossings(own, other) & moves;
    if forks != 0 {
        return (win_points(empty - 3), forks);
    }
    // With no fork now, a win takes at least five plies, and a loss at least four.
    let ceiling = win_points(empty - 5).max(0);
    let floor = -win_points(empty - 4).max(0);
    if floor >= beta || floor == ceiling {
        return (floor, moves);
    }
    if ceiling <= alpha {
        return (ceiling, moves);
    }
    try_moves(own, other, moves, empty, alpha, beta.min(ceiling), nodes)
}

fn try_moves(
    own: u16,
    other: u16,
    moves: u16,
    empty: i32,
    mut alpha: i32,
    beta: i32,
    nodes: &mut u64,
) -> (i32, u16) {
    // The centre, the corners and the edges, side by side, so that one loop takes them in order.
    let mut queue = u64::from(moves & CENTRE)
        | u64::from(moves & CORNERS) << 16
        | u64::from(moves & EDGES) << 32;
    let mut best = 0;
    while queue != 0 && alpha < beta {
        let cell = 1 << (queue.trailing_zeros() % 16);
        queue &= queue - 1;
        let points = -negamax(other, own | cell, empty - 1, -beta, -alpha, nodes).0;
        if points > alpha {
            (alpha, best) = (points, cell);
        }
    }
    (alpha, best)
}
