use core::fmt;
use core::hash::{Hash, Hasher};

use crate::{Board, Mark, Outcome, PlayError, Position};

/// A position with the moves that led to it, so that they can be listed and undone.
///
/// It needs no allocator and has room for the longest possible game: about 40 bytes on 3×3, 1 KB
/// on m,n,k or in five in a row, and 11 KB in terni lapilli and vanishing. There it also calls
/// the third occurrence of a position a draw.
///
/// ```
/// use tictactoe_core::{Board, Game};
///
/// let mut game = Game::new(Board::new());
/// game.play("5".parse()?)?;
/// game.play("1".parse()?)?;
/// assert_eq!(game.position().to_string(), "O../.X./...");
///
/// assert_eq!(game.undo(), Some("1".parse()?));
/// assert_eq!(game.moves().len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Game<P: Position = Board> {
    start: P,
    position: P,
    log: P::Log,
    played: u16,
    drawn_by_repetition: bool,
}

impl<P: Position> Game<P> {
    /// Begins a game at `start`, which need not be the empty board.
    pub const fn new(start: P) -> Self {
        Self { start, position: start, log: P::BLANK_LOG, played: 0, drawn_by_repetition: false }
    }

    /// The position that the game began from.
    pub const fn start(&self) -> &P {
        &self.start
    }

    /// The position now.
    pub const fn position(&self) -> &P {
        &self.position
    }

    /// The moves played, first to last.
    pub fn moves(&self) -> &[P::Move] {
        &self.log.as_ref()[..usize::from(self.played)]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> impl Iterator<Item = P> + Clone {
        let mut moves = self.moves().iter();
        core::iter::successors(Some(self.start), move |last| last.after(*moves.next()?).ok())
    }

    /// The side to move. When the game is over, the side that would be next.
    pub fn turn(&self) -> Mark {
        self.position.turn()
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.drawn_by_repetition { Some(Outcome::Draw) } else { self.position.outcome() }
    }

    /// The moves that [`play`](Self::play) accepts: the position's, or none after a repetition.
    pub fn legal_moves(&self) -> P::Moves {
        if self.drawn_by_repetition { P::Moves::default() } else { self.position.legal_moves() }
    }

    /// Plays a move for the side to move.
    ///
    /// # Errors
    /// If the move is not legal. The game stays as it was.
    pub fn play(&mut self, mv: P::Move) -> Result<(), PlayError> {
        if self.drawn_by_repetition {
            return Err(PlayError::GameOver);
        }
        self.position.play(mv)?;
        self.log.as_mut()[usize::from(self.played)] = mv;
        self.played += 1;
        let is_full = || {
            usize::from(self.played) == self.log.as_ref().len() && self.position.outcome().is_none()
        };
        self.drawn_by_repetition = P::REPEATS
            && (is_full() || self.positions().filter(|seen| *seen == self.position).count() == 3);
        Ok(())
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<P::Move> {
        let last = *self.moves().last()?;
        self.played -= 1;
        self.position = self.positions().last().unwrap_or(self.start);
        self.drawn_by_repetition = false;
        Some(last)
    }
}

impl<P: Position + Default> Default for Game<P> {
    fn default() -> Self {
        Self::new(P::default())
    }
}

// The log keeps undone moves past its end, so none of these can be derived.
impl<P: Position> PartialEq for Game<P> {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start && self.moves() == other.moves()
    }
}

impl<P: Position> Eq for Game<P> {}

impl<P: Position> Hash for Game<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start, self.moves()).hash(state);
    }
}

impl<P: Position> fmt::Debug for Game<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game").field("start", &self.start).field("moves", &self.moves()).finish()
    }
}
