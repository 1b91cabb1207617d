//! Alpha-beta on bare bit masks, which bounds each position before it tries a move.

use super::table::final_score;
use super::textbook::{score_of, win_points};
use crate::classic::masks::{self, CENTRE, CORNERS, EDGES, FULL};
use crate::classic::orbits::distinct_cells;
use crate::{Board, Cell, CellSet, Score};

/// By Erdős and Selfridge's theorem, a side cannot force a line if its
/// [potential](masks::potential) is under this, or under half of this when it is to move.
const ONE_LINE: u32 = 8;

#[inline(always)]
pub(super) fn search(board: &Board, nodes: &mut u64) -> (Score, Option<Cell>) {
    *nodes += 1;
    let (own, other, legal) = (board.mover(), board.waiter(), board.legal_moves().0);
    let wins = masks::completions(own) & legal;
    if legal == 0 || wins != 0 {
        let score = if legal == 0 { final_score(board) } else { Score::Win { plies: 1 } };
        return (score, CellSet(wins).first());
    }
    let root = Node { own, other, empty: masks::count(legal) as i32 };
    let Bounds { floor, ceiling, moves } = root.bounds();
    let (points, best) = if floor == ceiling {
        (floor, moves)
    } else {
        root.try_moves(moves, floor, ceiling, nodes)
    };
    (score_of(points, root.empty), CellSet(best).first())
}

/// A position where the mover has no win at once. Its children are too, as every threat is blocked.
#[derive(Clone, Copy)]
struct Node {
    own: u16,
    other: u16,
    empty: i32,
}

/// What a position is worth at least and at most.
struct Bounds {
    floor: i32,
    ceiling: i32,
    /// The moves worth trying. Each of them is worth the floor or more.
    moves: u16,
}

impl Node {
    /// What threats and forks show without playing a move.
    #[inline(always)]
    fn bounds(self) -> Bounds {
        let Self { own, other, empty } = self;
        let open = FULL & !(own | other);
        let blocks = masks::completions(other) & open;
        let moves = if blocks == 0 { open } else { blocks };
        let forks =
            masks::crossings(masks::lines_begun(own) & masks::lines_avoiding(other)) & moves;
        let can_win = masks::potential(own, other) >= ONE_LINE / 2;

        let exactly = |points, moves| Bounds { floor: points, ceiling: points, moves };
        if blocks & blocks.wrapping_sub(1) != 0 {
            exactly(-win_points(empty - 2), blocks)
        } else if forks != 0 {
            exactly(win_points(empty - 3), forks)
        } else {
            // With no fork now, a win takes at least five plies, and a loss at least four.
            let ceiling = if can_win { win_points(empty - 5).max(0) } else { 0 };
            Bounds { floor: -win_points(empty - 4).max(0), ceiling, moves }
        }
    }

    /// The points of the position, or a bound on them outside `alpha..beta`.
    #[inline(always)]
    fn negamax(self, alpha: i32, beta: i32, nodes: &mut u64) -> i32 {
        *nodes += 1;
        let Bounds { floor, ceiling, moves } = self.bounds();
        // Only some move holds this draw, so the root, which must name one, cannot use it.
        let can_lose = masks::potential(self.other, self.own) >= ONE_LINE;
        let floor = if can_lose { floor } else { floor.max(0) };
        let (alpha, beta) = (alpha.max(floor), beta.min(ceiling));
        if alpha >= beta { alpha.min(ceiling) } else { self.try_moves(moves, alpha, beta, nodes).0 }
    }

    /// The points of the best of `moves` and that move, or `alpha` and all of them if none beats it.
    fn try_moves(self, moves: u16, mut alpha: i32, beta: i32, nodes: &mut u64) -> (i32, u16) {
        let mut best = moves & distinct_cells(self.own, self.other);
        // The centre, the corners and the edges, side by side, so that one loop takes them in order.
        let mut queue = u64::from(best & CENTRE)
            | u64::from(best & CORNERS) << 16
            | u64::from(best & EDGES) << 32;
        loop {
            let cell = 1 << (queue.trailing_zeros() % 16);
            queue &= queue - 1;
            let child = Self { own: self.other, other: self.own | cell, empty: self.empty - 1 };
            let points = -child.negamax(-beta, -alpha, nodes);
            if points > alpha {
                (alpha, best) = (points, cell);
            }
            if queue == 0 || alpha >= beta {
                return (alpha, best);
            }
        }
    }
}
