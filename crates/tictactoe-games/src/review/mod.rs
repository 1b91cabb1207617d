//! Going over a game, to find where it was decided.

mod better;
mod reviewer;
mod turning_point;

use tictactoe_core::{Mark, Outcome, Reasons, Value};

use self::reviewer::Reviewer;
use crate::analysis::Verdict;
use crate::error::Error;
use crate::game::Game;
use crate::limits::Limits;
use crate::notation::Move;
use crate::solver::Solver;

/// What [`Solver::review`] says of a game.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Review {
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The move that lost the game, or in a draw the last that gave a win away, if there is one.
    pub turning_point: Option<TurningPoint>,
    /// Each move, first to last.
    pub moves: Vec<MoveReview>,
}

impl Review {
    /// Takes in that `winner` won off the board, as by a resignation. No move of the winner's is
    /// then the turning point.
    pub fn award(&mut self, winner: Mark) {
        self.turning_point.take_if(|point| self.moves[point.number - 1].mark == winner);
    }
}

/// The move that decided a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TurningPoint {
    /// Its number, from 1.
    pub number: usize,
    /// Whether it is proved that the move changed the value. Otherwise this is an estimate.
    pub is_proved: bool,
}

/// One move of a [`Review`], as the side that played it sees it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct MoveReview {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub mv: Move,
    /// Who played it.
    pub mark: Mark,
    /// What the position before it is proved to be worth.
    pub before: Option<Value>,
    /// What the move is proved to be worth.
    pub verdict: Verdict,
    /// What it does, as far as the solver saw.
    pub reasons: Reasons,
    /// The expected result after it, from 0 to 1, where there is an engine. It follows any proof.
    pub win_chance: Option<f64>,
    /// If it was a mistake, moves to play instead.
    pub better: Vec<Move>,
    /// Whether each of those is proved to be worth more, or in a solved game to last longer.
    /// Otherwise they only look better, and may lose too.
    pub is_better_proved: bool,
    /// The first of them, and how play might go on.
    pub better_line: Vec<Move>,
    /// If this is the move from which the loss is proved, the opponent's win.
    pub threat: Vec<Move>,
}

impl MoveReview {
    /// Takes in a later proof of what the position before it is worth. In a lost position every move
    /// loses, so none was better.
    fn learn(&mut self, before: Value) {
        self.before = Some(before);
        if before == Value::Loss {
            self.verdict.value = Some(Value::Loss);
            self.win_chance = self.win_chance.and(Some(0.0));
            (self.better, self.better_line, self.threat) = Default::default();
        }
    }
}

impl Solver {
    /// Reviews each move of a game, from the last back to the first.
    ///
    /// The limits are for the whole game. With none on time or nodes, it takes a fixed number of
    /// nodes for each move, so that one game gets one review on every machine. `on_move` is shown
    /// each move's index and review as it is made, and again if a later proof changes it.
    ///
    /// ```
    /// use tictactoe_games::{Board, Game, Limits, Solver, Variant};
    ///
    /// let mut game = Game::new(Board::new(Variant::default()));
    /// for name in ["5", "2", "1", "9", "7", "3", "4"] {
    ///     game.play_named(name)?;
    /// }
    /// let review = Solver::new().review(&game, Limits::new(), &mut |_, _| ())?;
    /// assert_eq!(review.turning_point.unwrap().number, 2);
    /// assert_eq!(review.moves[1].better.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review(
        &mut self,
        game: &Game,
        limits: Limits<'_>,
        on_move: &mut dyn FnMut(usize, &MoveReview),
    ) -> Result<Review, Error> {
        let (mut game, outcome, length) = (game.clone(), game.outcome(), game.moves().len());
        let mut reviewer = Reviewer::new(self, &game, limits);
        let mut after = reviewer.standing(&game, None)?;
        let leader = turning_point::leader(after.value, after.chance, game.turn());

        // Both of these run from the last move back to the first.
        let (mut moves, mut chances) = (Vec::<MoveReview>::new(), Vec::new());
        while let Some(mv) = game.undo() {
            let (before, review) = reviewer.judge(&game, mv, &after)?;
            // A proof of this move is also one of the position after it, and perhaps of the next.
            let mut proved = review.verdict.value.map(|value| -value);
            for (back, later) in moves.iter_mut().enumerate().rev() {
                let Some(value) = proved.filter(|_| later.before.is_none()) else { break };
                later.learn(value);
                on_move(length - 1 - back, later);
                proved = later.verdict.value.map(|value| -value);
            }
            on_move(length - 1 - moves.len(), &review);
            moves.push(review);
            chances.push(before.chance);
            after = before;
        }
        let turning_point = turning_point::find(&moves, &chances, leader);
        moves.reverse();
        Ok(Review { outcome, turning_point, moves })
    }
}
