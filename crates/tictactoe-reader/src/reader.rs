//! From cells to a position: who is to move, and whether a game can reach it.

use tictactoe_core::{BoardError, Mark};

use crate::text::{Draft, Notation};
use crate::{Codes, ReadError, Readable, Size};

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
    first: Option<Mark>,
    turn: Option<Mark>,
    pub(crate) notation: Notation,
}

impl<P: Readable> Reader<P> {
    /// A reader for the game that the board `game` belongs to.
    pub fn new(game: P, Options { codes, first, turn }: Options) -> Self {
        Self { game, first, turn, notation: Notation { size: Size::of(&game), codes } }
    }

    /// The empty board, with the side that the options name to move.
    pub fn empty(&self) -> P {
        let marks = vec![None; self.notation.size.cells()];
        self.check(&Draft { marks, turn: None }).expect("either side may start")
    }

    /// Reads one position, in any of the forms that people write.
    ///
    /// # Errors
    /// If the text is not a position, could be two, or is one that no game reaches.
    pub fn position(&self, text: &str) -> Result<P, ReadError> {
        self.check(&self.notation.read(text)?)
    }

    pub(crate) fn check(&self, draft: &Draft) -> Result<P, ReadError> {
        let with_turn = |turn| self.game.with_marks(&draft.marks, Some(turn));
        let position = match (draft.turn.or(self.turn), self.first) {
            (Some(turn), _) => with_turn(turn),
            (None, Some(Mark::O)) => self.started_by_o(draft),
            (None, _) => self.game.with_marks(&draft.marks, None),
        };
        position.map_err(|reason| {
            let other_turn = [Mark::X, Mark::O].into_iter().find(|&turn| with_turn(turn).is_ok());
            ReadError::Impossible { reason, other_turn }
        })
    }

    /// The core takes X to start, so it is shown the same game with the marks swapped.
    fn started_by_o(&self, Draft { marks, .. }: &Draft) -> Result<P, BoardError> {
        let swapped: Vec<_> = marks.iter().map(|mark| mark.map(Mark::opponent)).collect();
        let is_even = marks.iter().flatten().count() % 2 == 0;
        let turn = match self.game.with_marks(&swapped, None) {
            Ok(mirror) => mirror.turn().opponent(),
            // This fails too, and its reason names the right sides.
            Err(_) if is_even => Mark::O,
            Err(_) => Mark::X,
        };
        self.game.with_marks(marks, Some(turn))
    }
}
