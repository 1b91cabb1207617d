use tictactoe_core::Strategy;
use tictactoe_core::gomoku::{Board, Cell};

use crate::{Engine, Limits};

/// An [`Engine`] with the limits for each of its moves, as a [`Strategy`].
///
/// ```
/// use tictactoe_core::gomoku::{Board, Rules};
/// use tictactoe_core::{Game, Mark, Outcome};
/// use tictactoe_engine::{Engine, Limits, Player};
///
/// let mut engine = Player::new(Engine::new(), Limits::new().nodes(1000));
/// let mut first_free = |board: &Board| board.legal_moves().first();
/// let outcome = Game::new(Board::new(Rules::Renju)).play_out(&mut engine, &mut first_free)?;
/// assert_eq!(outcome, Some(Outcome::Win(Mark::X)));
/// # Ok::<(), tictactoe_core::PlayError>(())
/// ```
#[derive(Debug)]
pub struct Player {
    engine: Engine,
    limits: Limits,
}

impl Player {
    /// A player that searches each move within `limits`.
    pub fn new(engine: Engine, limits: Limits) -> Self {
        Self { engine, limits }
    }
}

impl Strategy<Board> for Player {
    fn choose(&mut self, board: &Board) -> Option<Cell> {
        self.engine.search(board, self.limits).map(|report| report.best_move)
    }
}
