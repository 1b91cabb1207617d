use crate::{Board, Game, Mark, Outcome, PlayError, Position};

/// Anything that picks moves: a built-in bot, a closure or a type of your own.
///
/// ```
/// use tictactoe_core::{Board, Bot, Difficulty, Game, Mark, Outcome};
///
/// let mut first_free = |board: &Board| board.legal_moves().first();
/// let mut hard = Bot::new(Difficulty::Hard, 1);
/// let outcome = Game::new(Board::new()).play_out(&mut first_free, &mut hard)?;
/// assert_eq!(outcome, Some(Outcome::Win(Mark::O)));
/// # Ok::<(), tictactoe_core::PlayError>(())
/// ```
///
/// To pick a player at run time, box it, and lend it out with `as_mut`:
///
/// ```
/// use tictactoe_core::{Board, Bot, Difficulty, Game, Strategy};
///
/// let mut x: Box<dyn Strategy> = Box::new(Bot::new(Difficulty::Easy, 1));
/// let mut o: Box<dyn Strategy> = Box::new(|board: &Board| board.legal_moves().first());
/// assert!(Game::new(Board::new()).play_out(x.as_mut(), o.as_mut())?.is_some());
/// # Ok::<(), tictactoe_core::PlayError>(())
/// ```
pub trait Strategy<P: Position = Board> {
    /// A legal move for the side to move. The built-in bots give `None` only when the game is over.
    ///
    /// A position does not know that it has been repeated, so in terni lapilli use
    /// [`choose_in`](Self::choose_in).
    fn choose(&mut self, position: &P) -> Option<P::Move>;

    /// A legal move in `game`, or `None` if it is over, by repetition too.
    ///
    /// By default this is [`choose`](Self::choose) on the game's position. Override it to see the
    /// history, as [`terni::Bot`](crate::terni::Bot) does.
    fn choose_in(&mut self, game: &Game<P>) -> Option<P::Move> {
        if game.outcome().is_some() { None } else { self.choose(game.position()) }
    }
}

impl<P: Position, F: FnMut(&P) -> Option<P::Move>> Strategy<P> for F {
    fn choose(&mut self, position: &P) -> Option<P::Move> {
        self(position)
    }
}

impl<P: Position> Game<P> {
    /// Lets two strategies play to the end, and returns the outcome.
    ///
    /// If one of them gives no move, play stops there and the result is `Ok(None)`.
    ///
    /// # Errors
    /// If a strategy picks an illegal move. The game keeps the moves before it.
    pub fn play_out(
        &mut self,
        x: &mut (impl Strategy<P> + ?Sized),
        o: &mut (impl Strategy<P> + ?Sized),
    ) -> Result<Option<Outcome>, PlayError> {
        while self.outcome().is_none() {
            let choice = match self.turn() {
                Mark::X => x.choose_in(self),
                Mark::O => o.choose_in(self),
            };
            let Some(mv) = choice else { break };
            self.play(mv)?;
        }
        Ok(self.outcome())
    }
}
