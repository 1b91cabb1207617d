//! From cells to a position: who is to move, and whether a game can reach it.

use tictactoe_core::Mark;

use crate::{Codes, ReadError, Readable, quote};

/// What the text alone may not say. A side to move in the text itself comes first.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// What stands for X, O and an empty cell.
    pub codes: Option<Codes>,
    /// The side that started, if not X.
    pub first: Option<Mark>,
    /// The side to move, whoever started.
    pub turn: Option<Mark>,
}

/// Reads the positions of one game.
#[derive(Clone, Debug)]
pub struct Reader<P> {
    game: P,
    options: Options,
}

impl<P: Readable> Reader<P> {
    /// A reader for the game that the board `game` belongs to.
    pub fn new(game: P, options: Options) -> Self {
        Self { game, options }
    }

    /// The empty board, with the side that the options name to move.
    pub fn empty(&self) -> P {
        let marks = vec![None; self.game.variant().size().cells()];
        let turn = self.options.turn.or(self.options.first);
        self.game.with_marks(&marks, turn).expect("either side may start")
    }

    /// Reads one position.
    ///
    /// # Errors
    /// If the text is not a position.
    pub fn position(&self, text: &str) -> Result<P, ReadError> {
        let cell = |symbol: char| match symbol.to_ascii_uppercase() {
            'X' => Ok(Some(Mark::X)),
            'O' => Ok(Some(Mark::O)),
            '.' => Ok(None),
            _ => {
                let text = symbol.to_string();
                let coded = self.options.codes.as_ref().and_then(|codes| codes.cell(&text));
                coded.ok_or(ReadError::Symbol { found: quote(&text) })
            }
        };
        let marks: Vec<_> =
            text.chars().filter(|&c| c != '/').map(cell).collect::<Result<_, _>>()?;
        let expected = self.game.variant().size();
        if marks.len() != expected.cells() {
            return Err(ReadError::Layout { expected });
        }
        let board = self.game.with_marks(&marks, self.options.turn);
        board.map_err(|reason| ReadError::Impossible { reason, other_turn: None })
    }
}
