use super::policy::weighted_moves;
use crate::play::dice::{self, Dice};
use crate::{Board, Cell, Difficulty, Policy, Strategy};

/// A 3×3 player: a [`Policy`] and a seeded random generator.
///
/// Within one version of this crate, one seed gives one game on every platform.
///
/// ```
/// use tictactoe_core::{Board, Bot, Difficulty, Outcome, Strategy};
///
/// let mut board = Board::new();
/// let mut bot = Bot::new(Difficulty::Hard, 42);
/// while let Some(cell) = bot.choose(&board) {
///     board.play(cell)?;
/// }
/// assert_eq!(board.outcome(), Some(Outcome::Draw));
/// # Ok::<(), tictactoe_core::PlayError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot<P = Difficulty> {
    policy: P,
    dice: Dice,
}

impl Bot {
    /// A built-in player.
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        Self::with_policy(difficulty, seed)
    }
}

impl<P: Policy> Bot<P> {
    /// A player that follows a policy of your own.
    pub fn with_policy(policy: P, seed: u64) -> Self {
        Self { policy, dice: Dice::new(seed) }
    }

    /// The policy that it follows.
    pub const fn policy(&self) -> &P {
        &self.policy
    }

    /// The policy, for a learner to change between moves.
    pub const fn policy_mut(&mut self) -> &mut P {
        &mut self.policy
    }

    /// Each move that [`choose`](Strategy::choose) might give, with its probability.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = (Cell, f64)> + Clone + use<P> {
        dice::chances(weighted_moves(&self.policy, board))
    }
}

impl<P: Policy> Strategy<Board> for Bot<P> {
    fn choose(&mut self, board: &Board) -> Option<Cell> {
        self.dice.pick(weighted_moves(&self.policy, board))
    }
}
