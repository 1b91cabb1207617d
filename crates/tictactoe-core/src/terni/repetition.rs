//! Exact scores in a game where some positions have already occurred twice.
//!
//! Entering such a position ends the game in a draw. Nothing else in the history matters: a side
//! that wins as fast as it can never meets a position twice on the way, so one that has occurred
//! only once is no obstacle. So the game is solved again, with those positions as drawn ends.

use super::Board;
use super::board::STONES;
use crate::classic::masks::{self, FULL};
use crate::{Game, Mark, Score};

/// The ways to place the mover's three stones, then the opponent's, with either side to move.
/// Only positions with all six stones down can repeat, and no other follows one.
const POSITIONS: usize = 84 * 20 * 2;

/// The score of each six-stone position at the moment that a move enters it.
#[derive(Clone)]
pub(super) struct Rescored([Entry; POSITIONS]);

/// The plies to the end of a won or lost game, or one of the constants below.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Entry(u16);

impl Entry {
    /// Neither side can force a win, or that is not yet known.
    const DRAW: Self = Self(u16::MAX);
    /// It has occurred twice.
    const REPEATED: Self = Self(u16::MAX - 1);
}

impl Rescored {
    /// The scores in `game`, or `None` if no position has occurred twice.
    pub(super) fn of(game: &Game<Board>) -> Option<Self> {
        let (mut seen, mut entries) = ([false; POSITIONS], [Entry::DRAW; POSITIONS]);
        let mut has_repeated = false;
        for board in game.positions().filter(|board| !board.is_placing()) {
            if core::mem::replace(&mut seen[index(&board)], true) {
                entries[index(&board)] = Entry::REPEATED;
                has_repeated = true;
            }
        }
        has_repeated.then(|| {
            let mut scores = Self(entries);
            scores.work_backwards(game.position());
            scores
        })
    }

    /// The score for the side to move in `board`, once a move has entered it.
    pub(super) fn score(&self, board: &Board) -> Score {
        match self.0[index(board)] {
            Entry::DRAW | Entry::REPEATED => Score::Draw,
            // The last mover wins, so odd plies are a win and even ones a loss.
            Entry(plies) if plies % 2 == 1 => Score::Win { plies },
            Entry(plies) => Score::Loss { plies },
        }
    }

    /// Whether a move into `board` draws by repetition.
    pub(super) fn is_repeated(&self, board: &Board) -> bool {
        self.0[index(board)] == Entry::REPEATED
    }

    /// Retrograde analysis under the rules of `like`. Round `n` settles the positions that end in
    /// `n` plies.
    fn work_backwards(&mut self, like: &Board) {
        for plies in 0.. {
            let mut settled_any = false;
            for board in six_stone_positions(like) {
                if self.0[index(&board)] != Entry::DRAW {
                    continue;
                }
                let moves = board.children().map(|(_, next)| self.score(&next).one_ply_earlier());
                if moves.max().map_or(Some(0), Score::plies) == Some(plies) {
                    self.0[index(&board)] = Entry(plies);
                    settled_any = true;
                }
            }
            if !settled_any {
                return;
            }
        }
    }
}

fn six_stone_positions(like: &Board) -> impl Iterator<Item = Board> {
    let hands = || (0..=FULL).filter(|&stones| masks::count(stones) == STONES);
    hands().filter(|&mover| !masks::has_line(mover)).flat_map(move |mover| {
        let waiters = hands().filter(move |waiter| mover & waiter == 0);
        waiters.flat_map(move |waiter| {
            [Mark::X, Mark::O].map(|turn| Board { mover, waiter, turn, ..*like })
        })
    })
}

/// A different number below [`POSITIONS`] for each six-stone position.
fn index(board: &Board) -> usize {
    (rank(board.mover, FULL) * 20 + rank(board.waiter, FULL ^ board.mover)) * 2
        + board.turn as usize
}

/// The place of three `stones` among all sets of three `cells`, in the combinatorial number system.
fn rank(mut stones: u16, cells: u16) -> usize {
    let [a, b, c] = [(); STONES].map(|()| {
        let below = (stones - 1) & !stones;
        stones &= stones - 1;
        masks::count(cells & below)
    });
    a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6
}
