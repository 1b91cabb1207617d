use super::State;
use super::look_ahead::deepen;
use super::points::MAX_PLIES;
use crate::play::dice::Dice;
use crate::{Difficulty, UnsupportedDifficulty};

const HARD_NODES: u64 = 200_000;

/// A computer player for any [`State`]. One seed gives one game, on every platform.
///
/// | Level | Plays |
/// |---|---|
/// | `Random` | any legal move |
/// | `Easy` | as `Normal` half of the time, and otherwise any move |
/// | `Normal` | by looking two plies ahead, so that it wins and blocks |
/// | `Hard` | by looking as far ahead as 200,000 positions allow, which is perfect in a small game |
#[derive(Clone, Debug)]
pub struct Bot {
    difficulty: Difficulty,
    dice: Dice,
}

impl Bot {
    /// A player of this level.
    ///
    /// # Errors
    /// For [`Difficulty::Rules`], which knows only tic-tac-toe.
    pub fn new(difficulty: Difficulty, seed: u64) -> Result<Self, UnsupportedDifficulty> {
        match difficulty {
            Difficulty::Rules => Err(UnsupportedDifficulty { difficulty }),
            _ => Ok(Self { difficulty, dice: Dice::new(seed) }),
        }
    }

    /// A legal move, or `None` if the game is over.
    pub fn choose<S: State>(&mut self, state: &S) -> Option<S::Move> {
        let depth = match self.difficulty {
            _ if state.outcome().is_some() => return None,
            Difficulty::Hard => MAX_PLIES,
            Difficulty::Normal => 2,
            Difficulty::Easy if self.dice.below(2) == 0 => 2,
            _ => {
                let count = state.moves().count().max(1);
                return state.moves().nth(self.dice.below(count as u32) as usize);
            }
        };
        Some(
            deepen(state, depth, Some(&mut self.dice), |_| 0, |nodes| nodes >= HARD_NODES)?
                .best_move,
        )
    }
}
