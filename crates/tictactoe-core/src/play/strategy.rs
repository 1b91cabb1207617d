use crate::{Board, Position};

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
    /// A position does not know that it has been repeated, so in terni lapilli loop on
    /// [`Game::outcome`](crate::Game::outcome) rather than on this.
    fn choose(&mut self, position: &P) -> Option<P::Move>;
}

impl<P: Position, F: FnMut(&P) -> Option<P::Move>> Strategy<P> for F {
    fn choose(&mut self, position: &P) -> Option<P::Move> {
        self(position)
    }
}
