use super::policy::weighted_moves;
use crate::play::dice;
use crate::{Board, Mark, Outcome, Policy};

/// The probability of each outcome when two policies meet.
///
/// ```
/// use tictactoe_core::{Board, Difficulty, Odds};
///
/// let odds = Odds::between(&Difficulty::Hard, &Difficulty::Random, &Board::new());
/// assert!((odds.x - 127.0 / 128.0).abs() < 1e-12);
/// assert_eq!(odds.o, 0.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// That X wins.
    pub x: f64,
    /// That the game is drawn.
    pub draw: f64,
    /// That O wins.
    pub o: f64,
}

impl Odds {
    /// The odds when `x` plays X and `o` plays O, from `start`.
    ///
    /// Nothing is sampled: every line of play is summed, so the only error is the rounding of
    /// `f64`. An impossible outcome is exactly 0, and a certain one exactly 1. It takes 44 KB of
    /// stack.
    pub fn between(x: &(impl Policy + ?Sized), o: &(impl Policy + ?Sized), start: &Board) -> Self {
        let slot = |board: &Board| board.index() % Board::COUNT_PER_STARTER;
        let mut reach = [0.0; Board::COUNT_PER_STARTER];
        reach[slot(start)] = 1.0;
        let mut odds = Self { x: 0.0, draw: 0.0, o: 0.0 };

        // A move raises the index, so every way into a position is summed before it is read.
        for board in Board::all().skip(start.index()).take(reach.len() - slot(start)) {
            let here = reach[slot(&board)];
            let mut pass_on =
                |(cell, chance): (_, f64)| reach[slot(&board.after_legal(cell))] += here * chance;
            match (board.outcome(), board.turn()) {
                _ if here == 0.0 => {}
                (Some(Outcome::Win(Mark::X)), _) => odds.x += here,
                (Some(Outcome::Draw), _) => odds.draw += here,
                (Some(Outcome::Win(Mark::O)), _) => odds.o += here,
                (None, Mark::X) => dice::chances(weighted_moves(x, &board)).for_each(&mut pass_on),
                (None, Mark::O) => dice::chances(weighted_moves(o, &board)).for_each(&mut pass_on),
            }
        }
        let total = odds.x + odds.draw + odds.o;
        Self { x: odds.x / total, draw: odds.draw / total, o: odds.o / total }
    }

    /// The probability of `outcome`.
    pub const fn of(&self, outcome: Outcome) -> f64 {
        match outcome {
            Outcome::Win(Mark::X) => self.x,
            Outcome::Draw => self.draw,
            Outcome::Win(Mark::O) => self.o,
        }
    }
}
