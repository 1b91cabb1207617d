use super::{Board, Move, MoveSet, Solver};
use crate::play::dice::{self, Dice, Lean};
use crate::{Difficulty, Strategy, UnsupportedDifficulty, Value};

/// A terni lapilli player, for any of the rules.
///
/// The levels mean what they do on 3×3, so `Hard` is perfect and takes the fastest win. To block
/// is to leave the opponent no win at once. A bot holds a [`Solver`], so make one and keep it.
/// Within one version of this crate, one seed gives one game on every platform.
///
/// ```
/// use tictactoe_core::terni::{Board, Bot, Rules};
/// use tictactoe_core::{Difficulty, Game, Outcome};
///
/// let mut x = Bot::new(Difficulty::Hard, 1)?;
/// let mut o = Bot::new(Difficulty::Hard, 2)?;
/// let outcome = Game::new(Board::new(Rules::Free)).play_out(&mut x, &mut o)?;
/// assert_eq!(outcome, Some(Outcome::Draw));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    difficulty: Difficulty,
    solver: Solver,
    dice: Dice,
}

impl Bot {
    /// A player of this level.
    ///
    /// # Errors
    /// For [`Difficulty::Rules`], which only 3×3 has.
    pub fn new(difficulty: Difficulty, seed: u64) -> Result<Self, UnsupportedDifficulty> {
        if difficulty == Difficulty::Rules {
            return Err(UnsupportedDifficulty { difficulty });
        }
        Ok(Self { difficulty, solver: Solver::new(), dice: Dice::new(seed) })
    }

    /// Each move that [`choose`](Strategy::choose) might give, with its probability.
    pub fn choices(&self, board: &Board) -> impl Iterator<Item = (Move, f64)> + Clone + use<> {
        dice::chances(self.weighted_moves(board))
    }

    fn weighted_moves(&self, board: &Board) -> impl Iterator<Item = (Move, u32)> + Clone + use<> {
        let legal = board.legal_moves();
        let (lean, favoured) = match (self.difficulty, urgent_moves(board)) {
            (Difficulty::Easy, Some(urgent)) => (Lean::HALF, urgent),
            (Difficulty::Normal, Some(urgent)) => (Lean::ALWAYS, urgent),
            (Difficulty::Normal, None) => (Lean::THREE_IN_FOUR, self.trickiest_best_moves(board)),
            (Difficulty::Hard, _) => (Lean::ALWAYS, self.trickiest_best_moves(board)),
            (Difficulty::Easy, None) | (Difficulty::Random | Difficulty::Rules, _) => {
                (Lean::ALWAYS, legal)
            }
        };
        let weight = move |mv| lean.weight(favoured.contains(mv), favoured.len(), legal.len());
        legal.iter().map(move |mv| (mv, weight(mv)))
    }

    /// The best moves that leave the opponent the most losing replies.
    fn trickiest_best_moves(&self, board: &Board) -> MoveSet {
        let losing_replies = |mv| {
            let replies = self.solver.move_scores(&board.after_legal(mv));
            replies.filter(|(_, score)| score.value() == Value::Loss).count()
        };
        let best = self.solver.best_moves(board);
        let most = best.iter().map(losing_replies).max();
        best.filter(|mv| Some(losing_replies(mv)) == most)
    }
}

/// The moves that win at once, or else those that stop the opponent's threat to.
fn urgent_moves(board: &Board) -> Option<MoveSet> {
    let mut urgent = board.wins();
    if urgent.is_empty() && !board.passed().wins().is_empty() {
        urgent = board.legal_moves().filter(|mv| board.after_legal(mv).wins().is_empty());
    }
    (!urgent.is_empty()).then_some(urgent)
}

impl Strategy<Board> for Bot {
    fn choose(&mut self, board: &Board) -> Option<Move> {
        let weighted = self.weighted_moves(board);
        self.dice.pick(weighted)
    }
}
