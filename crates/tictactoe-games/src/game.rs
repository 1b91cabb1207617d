use tictactoe_core::{Mark, Outcome, PlayError};

use crate::board::Board;
use crate::error::MoveError;
use crate::notation::{Grid, Move, Rows};
use crate::rules::{AnyGame, Playable, dispatch};
use crate::variant::Variant;

/// A game of any kind: where it began, and the moves since.
///
/// ```
/// use tictactoe_games::{Board, Game};
///
/// let mut game = Game::new(Board::new("gomoku".parse()?));
/// game.play_named("h8")?;
/// assert!(game.play_named("h8").is_err());
/// assert_eq!(game.legal_moves().len(), 224);
/// assert_eq!(game.undo().unwrap().to_string(), "h8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) history: AnyGame,
    pub(crate) grid: Grid,
}

impl Game {
    /// Begins a game at `start`, which need not be the empty board.
    pub fn new(start: Board) -> Self {
        Self { history: start.position.into(), grid: start.grid() }
    }

    /// The same game, with the names of cells counting rows from this edge.
    #[must_use]
    pub fn with_rows(mut self, rows: Rows) -> Self {
        self.grid.counted_from = rows;
        self
    }

    /// Which game it is.
    pub fn variant(&self) -> Variant {
        self.start().variant()
    }

    /// The position that it began from.
    pub fn start(&self) -> Board {
        let position = dispatch!(AnyGame, &self.history, |game| (*game.start()).into());
        Board { position, rows: self.grid.counted_from }
    }

    /// The position now.
    pub fn board(&self) -> Board {
        let position = dispatch!(AnyGame, &self.history, |game| (*game.position()).into());
        Board { position, rows: self.grid.counted_from }
    }

    /// The moves played, first to last.
    pub fn moves(&self) -> Vec<Move> {
        dispatch!(AnyGame, &self.history, |game: P| {
            P::each_from_core(game.moves().iter().copied(), self.grid)
        })
    }

    /// The side to move. When the game is over, the side that would be next.
    pub fn turn(&self) -> Mark {
        dispatch!(AnyGame, &self.history, |game| game.turn())
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        dispatch!(AnyGame, &self.history, |game| game.outcome())
    }

    /// The moves that [`play`](Self::play) accepts, in order.
    pub fn legal_moves(&self) -> Vec<Move> {
        dispatch!(AnyGame, &self.history, |game: P| P::each_from_core(
            game.legal_moves(),
            self.grid
        ))
    }

    /// The legal moves that would draw by making a position for the third time.
    pub fn repeating_moves(&self) -> Vec<Move> {
        let repeats = |&mv: &Move| {
            let mut next = self.clone();
            next.play(mv).is_ok() && next.outcome() != next.board().outcome()
        };
        let can_repeat = dispatch!(AnyGame, &self.history, |_: P| P::CAN_REPEAT);
        let candidates = if can_repeat { self.legal_moves() } else { Vec::new() };
        candidates.into_iter().filter(repeats).collect()
    }

    /// Plays a move for the side to move.
    ///
    /// # Errors
    /// If the move is not legal, or is for another size of board. The game stays as it was.
    pub fn play(&mut self, mv: Move) -> Result<(), PlayError> {
        let fits = (mv.grid.columns, mv.grid.rows) == (self.grid.columns, self.grid.rows);
        dispatch!(AnyGame, &mut self.history, |game: P| {
            game.play(P::to_core(mv).filter(|_| fits).ok_or(PlayError::OffBoard)?)
        })
    }

    /// Plays the move with this name.
    ///
    /// # Errors
    /// If there is no such move, or it is not legal. The game stays as it was.
    pub fn play_named(&mut self, name: &str) -> Result<(), MoveError> {
        Ok(self.play(self.grid.parse(name)?)?)
    }

    /// Takes back the last move and returns it, or `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        dispatch!(AnyGame, &mut self.history, |game: P| Some(P::from_core(game.undo()?, self.grid)))
    }
}
