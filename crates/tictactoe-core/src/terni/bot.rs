use super::{Analysis, Board, Move, MoveSet, Solver};
use crate::play::dice::{self, Dice, Lean};
use crate::{Difficulty, Game, Reason, Score, Strategy, UnsupportedDifficulty};

/// A terni lapilli player, for any of the rules.
///
/// The levels mean what they do on 3×3, so `Hard` is perfect and takes the fastest win. To block
/// is to leave the opponent no win at once. A bot holds a [`Solver`], so make one and keep it.
/// Through [`choose_in`](Strategy::choose_in) it sees the game's history: `Hard` then avoids a
/// third repetition when it can still win, and heads for one when it would lose.
///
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
        dice::chances(weighted_moves(self.difficulty, &Analysis::of_position(&self.solver, board)))
    }

    /// Each move that [`choose_in`](Strategy::choose_in) might give, with its probability.
    pub fn choices_in(
        &self,
        game: &Game<Board>,
    ) -> impl Iterator<Item = (Move, f64)> + Clone + use<> {
        dice::chances(weighted_moves(self.difficulty, &self.solver.analyze(game)))
    }
}

impl Strategy<Board> for Bot {
    fn choose(&mut self, board: &Board) -> Option<Move> {
        self.dice.pick(weighted_moves(self.difficulty, &Analysis::of_position(&self.solver, board)))
    }

    fn choose_in(&mut self, game: &Game<Board>) -> Option<Move> {
        if matches!(self.difficulty, Difficulty::Random | Difficulty::Easy) {
            // These levels never look at scores, so they skip the work of rescoring the game.
            return game.outcome().map_or_else(|| self.choose(game.position()), |_| None);
        }
        self.dice.pick(weighted_moves(self.difficulty, &self.solver.analyze(game)))
    }
}

fn weighted_moves(
    difficulty: Difficulty,
    analysis: &Analysis,
) -> impl Iterator<Item = (Move, u32)> + Clone + use<> {
    let legal = analysis.legal_moves();
    let (lean, favoured) = match (difficulty, urgent_moves(analysis.board())) {
        (Difficulty::Easy, Some(urgent)) => (Lean::HALF, urgent),
        (Difficulty::Normal, Some(urgent)) => (Lean::ALWAYS, urgent),
        (Difficulty::Normal, None) => (Lean::THREE_IN_FOUR, trickiest_best_moves(analysis)),
        (Difficulty::Hard, _) => (Lean::ALWAYS, trickiest_best_moves(analysis)),
        (Difficulty::Easy, None) | (Difficulty::Random | Difficulty::Rules, _) => {
            (Lean::ALWAYS, legal)
        }
    };
    let weight = move |mv| lean.weight(favoured.contains(mv), favoured.len(), legal.len());
    legal.iter().map(move |mv| (mv, weight(mv)))
}

/// The best moves that leave the opponent the most losing replies.
///
/// Where every move loses at once, only blocks count, if there are any: ignoring a threat
/// looks like giving up.
fn trickiest_best_moves(analysis: &Analysis) -> MoveSet {
    let mut best = analysis.best_moves();
    if analysis.score() == (Score::Loss { plies: 2 }) {
        let blocks =
            best.filter(|mv| analysis.reasons(mv).is_ok_and(|why| why.contains(Reason::Block)));
        best = if blocks.is_empty() { best } else { blocks };
    }
    let most = best.iter().map(|mv| analysis.losing_replies(mv)).max();
    best.filter(|mv| Some(analysis.losing_replies(mv)) == most)
}

/// The moves that win at once, or else those that stop the opponent's threat to.
fn urgent_moves(board: &Board) -> Option<MoveSet> {
    let mut urgent = board.wins();
    if urgent.is_empty() && !board.passed().wins().is_empty() {
        urgent = board.legal_moves().filter(|mv| board.after_legal(mv).wins().is_empty());
    }
    (!urgent.is_empty()).then_some(urgent)
}
