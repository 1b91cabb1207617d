//! Game records: the [`Record`] itself, and each format that it is [`read`] from or written in.

mod error;
pub mod gomocup;
mod node;
pub(crate) mod read;
mod record;
mod result;
mod rules;
mod write;

use tictactoe_games::{Game, Save};

pub use self::error::{EditError, RecordError};
pub use self::record::Record;
pub use self::result::{Ending, GameResult, ParseEndingError};
pub use self::write::{RecordFormat, WriteError};
use crate::text::Notation;

/// The game in one of our own saves, unless another game was chosen.
pub(crate) fn load(save: &Save, notation: &Notation) -> Result<Game, RecordError> {
    let game = Game::load(save)?.with_rows(notation.variant.rows());
    if notation.options.is_game_open || game.variant() == notation.variant {
        Ok(game)
    } else {
        Err(RecordError::OtherGame(game.variant().into()))
    }
}
