use core::hash::Hash;
use core::ops::RangeInclusive;

use super::points::MAX_PLIES;
use crate::play::dice::below;
use crate::{Mark, Outcome, Score};

/// A position in a game of two players, X and O. The first four methods are its rules, and the rest
/// only add speed.
///
/// It must hold all that the rules depend on, and `Hash` must cover all of that. A side may move
/// twice in a row. A side that must pass needs a move for that.
pub trait State: Clone + Hash {
    /// One move.
    type Move: Copy + Eq;

    /// The side to move.
    fn turn(&self) -> Mark;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The legal moves, of which there must be at least one. It is not called once the game is over.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after one of those moves.
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self;

    /// The moves to search, the likeliest first. Any may be left out, as long as a best one stays: a
    /// fastest win, or else a draw, or else a slowest loss.
    fn good_moves(&self) -> impl Iterator<Item = Self::Move> {
        self.moves()
    }

    /// A number that is quicker to make than a hash, and that two positions share only if they have
    /// one score. Give a position and its mirror image the same, and they are solved once.
    fn key(&self) -> Option<u64> {
        None
    }

    /// The worst and the best that the side to move can get, as far as a glance shows.
    fn bounds(&self) -> RangeInclusive<Score> {
        Score::Loss { plies: 1 }..=Score::Win { plies: 1 }
    }

    /// How a random game from here ends. `roll` gives 32 random bits. A game may know a quicker way, or a
    /// wiser one. This one plays up to 1,000 moves, and then calls it a draw.
    fn play_out(&self, mut roll: impl FnMut() -> u32) -> Outcome {
        let mut state = self.clone();
        for _ in 0..MAX_PLIES {
            if let Some(outcome) = state.outcome() {
                return outcome;
            }
            let count = match state.moves().size_hint() {
                (least, Some(most)) if least == most => least,
                _ => state.moves().count(),
            };
            let Some(mv) = state.moves().nth(below(roll(), count)) else { break };
            state = state.after(mv);
        }
        Outcome::Draw
    }

    /// About how many more moves the game can last. A wrong number costs only time.
    fn most_plies(&self) -> u16 {
        MAX_PLIES as u16
    }
}

/// The ways to play exactly `plies` more moves, which game programmers call *perft*.
///
/// ```
/// use tictactoe_core::{Board, custom};
///
/// assert_eq!(custom::count(&Board::new(), 9), 127_872);
/// ```
pub fn count(state: &impl State, plies: u32) -> u64 {
    match plies {
        0 => 1,
        _ if state.outcome().is_some() => 0,
        1 => state.moves().count() as u64,
        _ => state.moves().map(|mv| count(&state.after(mv), plies - 1)).sum(),
    }
}
