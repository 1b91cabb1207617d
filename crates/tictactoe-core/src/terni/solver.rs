use core::fmt;

use super::board::STONES;
use super::{Board, Move, MoveSet, Rules};
use crate::classic::masks::{self, GRID_CODES};
use crate::common::MoveFacts;
use crate::{Mark, PlayError, Reasons, Score};

/// The exact score of every terni lapilli position, under all the rules.
///
/// The game has cycles, so it is solved backwards from its ends. That takes a few milliseconds and
/// 20 KB: make one solver and keep it. Scores assume that no position has occurred before, except
/// those of [`analyze`](Self::analyze). The [module](super) has an example.
#[derive(Clone)]
pub struct Solver {
    /// For each grid of the mover's and the opponent's stones, two packed scores: under free moves
    /// in the low half, and under slides in the high half.
    scores: [u8; GRID_CODES],
}

impl Solver {
    /// Solves the game.
    pub fn new() -> Self {
        let mut solver = Self { scores: [0; GRID_CODES] };
        solver.work_backwards(Rules::Free);
        solver.work_backwards(Rules::Slide);
        solver
    }

    /// The score of the position for the side to move. A finished game is `Loss { plies: 0 }`.
    pub fn solve(&self, board: &Board) -> Score {
        // Barring the centre changes only the empty board, so it needs no table of its own.
        self.move_scores(board).map(|(_, score)| score).max().unwrap_or(Score::Loss { plies: 0 })
    }

    /// Each legal move with its score for the side that plays it. The plies include that move.
    pub fn move_scores(
        &self,
        board: &Board,
    ) -> impl ExactSizeIterator<Item = (Move, Score)> + Clone + use<'_> {
        board.children().map(|(mv, child)| (mv, self.stored(&child).one_ply_earlier()))
    }

    /// The first of the [`best_moves`](Self::best_moves), or `None` if the game is over.
    pub fn best_move(&self, board: &Board) -> Option<Move> {
        self.best_moves(board).first()
    }

    /// The moves with the top score: the fastest wins, all the draws, or the slowest losses.
    pub fn best_moves(&self, board: &Board) -> MoveSet {
        let best = self.solve(board);
        self.move_scores(board).filter(|&(_, score)| score == best).map(|(mv, _)| mv).collect()
    }

    /// What playing `mv` does.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn reasons(&self, board: &Board, mv: Move) -> Result<Reasons, PlayError> {
        let next = board.after(mv)?;
        let (before, value) = (self.solve(board).value(), -self.stored(&next).value());
        Ok(Self::facts(board, mv, &next).reasons(Some(before), Some(value)))
    }

    /// What `mv`, which leads from `board` to `next`, does if no position has occurred before.
    pub(super) fn facts(board: &Board, mv: Move, next: &Board) -> MoveFacts {
        // A stone that stops one line by opening another has blocked nothing.
        let uncovers = mv.origin().is_some_and(|from| next.winning_cells().contains(from));
        let threats = next.passed().winning_cells().len();
        MoveFacts {
            wins: next.outcome().is_some(),
            blocks: board.passed().winning_cells().contains(mv.target()) && !uncovers,
            threatens: threats > 0,
            forks: threats > 1,
            allows_fork: true,
            loses_at_once: !next.wins().is_empty(),
            ..MoveFacts::default()
        }
    }

    /// Round `n` settles the positions that end in `n` plies. Those never settled are draws.
    fn work_backwards(&mut self, rules: Rules) {
        for plies in 0.. {
            let mut settled_any = false;
            for board in positions(rules) {
                if self.stored(&board) != Score::Draw {
                    continue;
                }
                let score = self.solve(&board);
                if score.plies() == Some(plies) {
                    let (grid, shift) = place(&board);
                    self.scores[grid] |= score.pack() << shift;
                    settled_any = true;
                }
            }
            if !settled_any {
                return;
            }
        }
    }

    pub(super) fn stored(&self, board: &Board) -> Score {
        let (grid, shift) = place(board);
        Score::unpack(self.scores[grid] >> shift & 0xF)
    }
}

/// The byte that holds a position's score, and its shift within that byte.
fn place(board: &Board) -> (usize, u32) {
    (masks::grid_code(board.mover, board.waiter), if board.rules == Rules::Free { 0 } else { 4 })
}

/// Every position, as its mover sees it.
fn positions(rules: Rules) -> impl Iterator<Item = Board> {
    let hands = || (0..=masks::FULL).filter(|&stones| masks::count(stones) <= STONES);
    hands().filter(|&mover| !masks::has_line(mover)).flat_map(move |mover| {
        let can_follow = move |&waiter: &u16| {
            mover & waiter == 0 && masks::count(waiter).wrapping_sub(masks::count(mover)) <= 1
        };
        hands().filter(can_follow).map(move |waiter| Board { rules, mover, waiter, turn: Mark::X })
    })
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
