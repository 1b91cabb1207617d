use core::fmt;

use super::repetition::Rescored;
use super::{Board, Move, MoveSet, Solver};
use crate::{Game, PlayError, Reasons, Score, Value};

/// The exact scores in a [`Game`], where a third repetition draws. [`Solver::analyze`] makes it.
///
/// ```
/// use tictactoe_core::terni::{Board, Rules, Solver};
/// use tictactoe_core::{Game, Score};
///
/// let mut game = Game::new(Board::new(Rules::Slide));
/// for mv in "5 9 3 7 6 2 5-8 2-1 8-5 1-2 5-8 2-1 8-5".split(' ') {
///     game.play(mv.parse()?)?;
/// }
/// let (solver, back) = (Solver::new(), "1-2".parse()?);
/// assert!(solver.move_scores(game.position()).any(|mv| mv == (back, Score::Win { plies: 5 })));
///
/// let analysis = solver.analyze(&game);
/// assert!(analysis.draws_by_repetition(back));
/// assert!(analysis.move_scores().any(|mv| mv == (back, Score::Draw)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Analysis<'a> {
    solver: &'a Solver,
    board: Board,
    /// The board's moves, or none if the game is drawn by repetition.
    legal: MoveSet,
    /// Replaces the solver's scores once a position has occurred twice.
    rescored: Option<Rescored>,
}

impl Solver {
    /// The scores of a game's position and moves, given its history.
    ///
    /// Once a position has occurred twice, this solves the game again, which takes about as long
    /// as [`Solver::new`].
    pub fn analyze(&self, game: &Game<Board>) -> Analysis<'_> {
        let (board, legal) = (*game.position(), game.legal_moves());
        let rescored = if legal.is_empty() { None } else { Rescored::of(game) };
        Analysis { solver: self, board, legal, rescored }
    }
}

impl<'a> Analysis<'a> {
    /// The score for the side to move. A finished game is `Loss { plies: 0 }` or `Draw`.
    pub fn score(&self) -> Score {
        let end = self.board.outcome().map_or(Score::Draw, |_| Score::Loss { plies: 0 });
        self.move_scores().map(|(_, score)| score).max().unwrap_or(end)
    }

    /// Each legal move with its score for the side that plays it. The plies include that move.
    pub fn move_scores(&self) -> impl ExactSizeIterator<Item = (Move, Score)> + Clone {
        self.legal.iter().map(|mv| (mv, self.score_of_entering(&self.board.after_legal(mv))))
    }

    /// The first of the [`best_moves`](Self::best_moves), or `None` if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.best_moves().first()
    }

    /// The moves with the top score: the fastest wins, all the draws, or the slowest losses.
    pub fn best_moves(&self) -> MoveSet {
        let best = self.score();
        self.move_scores().filter(|&(_, score)| score == best).map(|(mv, _)| mv).collect()
    }

    /// Whether `mv` is legal and ends the game by showing a position for the third time.
    pub fn draws_by_repetition(&self, mv: Move) -> bool {
        let repeats = |scores: &Rescored| scores.is_repeated(&self.board.after_legal(mv));
        self.legal.contains(mv) && self.rescored.as_ref().is_some_and(repeats)
    }

    /// What playing `mv` does.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn reasons(&self, mv: Move) -> Result<Reasons, PlayError> {
        if self.legal.is_empty() {
            return Err(PlayError::GameOver);
        }
        let next = self.board.after(mv)?;
        let mut facts = Solver::facts(&self.board, mv, &next);
        if self.draws_by_repetition(mv) {
            // The game ends here, so neither side gets to carry out a threat.
            (facts.threatens, facts.loses_at_once) = (false, false);
        }
        Ok(facts.reasons(Some(self.score().value()), Some(self.score_of_entering(&next).value())))
    }

    /// The analysis of a game that starts at `board`.
    pub(super) fn of_position(solver: &'a Solver, board: &Board) -> Self {
        Self { solver, board: *board, legal: board.legal_moves(), rescored: None }
    }

    pub(super) const fn board(&self) -> &Board {
        &self.board
    }

    pub(super) const fn legal_moves(&self) -> MoveSet {
        self.legal
    }

    /// How many of the opponent's replies to the legal move `mv` lose.
    pub(super) fn losing_replies(&self, mv: Move) -> usize {
        if self.draws_by_repetition(mv) {
            return 0;
        }
        let replies = self.board.after_legal(mv).children();
        replies.filter(|(_, next)| self.score_of_entering(next).value() == Value::Loss).count()
    }

    /// The score of a move into `next`, for the side that plays it.
    fn score_of_entering(&self, next: &Board) -> Score {
        let rescored = self.rescored.as_ref().map(|scores| scores.score(next));
        rescored.unwrap_or_else(|| self.solver.stored(next)).one_ply_earlier()
    }
}

impl fmt::Debug for Analysis<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Analysis");
        fields.field("score", &self.score()).field("best_moves", &self.best_moves());
        fields.finish_non_exhaustive()
    }
}
